import { randomUUID } from 'node:crypto';
import type { RequestData } from 'discord.js';

export interface FilePart {
  /** Plain ASCII, or Discord rewrites it and an embed's link to it breaks. */
  readonly name: string;
  readonly data: Buffer;
}

const LINE_END = Buffer.from('\r\n');

/**
 * A request with its files in a ready-made multipart body. Given `files`, discord.js would pass each
 * through a Blob and a web stream, which costs a reply about a fifth more CPU time.
 */
export function withUploads(body: object, files: readonly FilePart[]): RequestData {
  if (files.length === 0) return { body };
  const boundary = randomUUID();
  const heading = (disposition: string, type: string): string =>
    `--${boundary}\r\nContent-Disposition: form-data; ${disposition}\r\nContent-Type: ${type}\r\n\r\n`;
  const json = heading('name="payload_json"', 'application/json') + JSON.stringify(body);
  return {
    headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` },
    passThroughBody: true,
    // discord.js joins the pieces as it sends them, so a request that waits holds no second copy.
    body: [
      ...files.flatMap(({ name, data }, index) => {
        const disposition = `name="files[${index}]"; filename="${encodeURIComponent(name)}"`;
        return [Buffer.from(heading(disposition, typeOf(name))), data, LINE_END];
      }),
      Buffer.from(`${json}\r\n--${boundary}--\r\n`),
    ],
  };
}

function typeOf(name: string): string {
  return name.endsWith('.png') ? 'image/png' : 'application/octet-stream';
}
