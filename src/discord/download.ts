import type { Attachment } from 'discord.js';

const TIMEOUT_MS = 10_000;

/** An attachment's bytes, or why not. The stated size is checked first, then the real one. */
export async function download(
  { url, size }: Attachment,
  maxBytes: number,
): Promise<Uint8Array | 'too-large' | 'unavailable'> {
  if (size > maxBytes) return 'too-large';
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok || !response.body) return 'unavailable';
    const chunks: Uint8Array[] = [];
    let length = 0;
    for await (const chunk of response.body) {
      length += chunk.length;
      if (length > maxBytes) return 'too-large';
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch {
    return 'unavailable';
  }
}
