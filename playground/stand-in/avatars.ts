import { createHash } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Resvg } from '@resvg/resvg-js';
import type { Server, User } from './model.ts';

const SIZE = 128;
/** What the CDN can be asked for. */
const SIZES = [16, 32, 64, 128, 256, 512, 1024, 2048, 4096];
/** Keeps the hues of successive faces far apart. */
const GOLDEN_ANGLE = 137;
const OVERSIZED_BYTES = 12 * 1024 * 1024;

export interface AvatarOptions {
  /** Makes it the member's avatar in this server alone. */
  readonly server?: Server;
  /** A PNG. Without one, a face is drawn. */
  readonly data?: Buffer;
  readonly delayMs?: number;
  /** The CDN answers 404, half a PNG, or 12 MiB of unannounced length. */
  readonly fault?: 'missing' | 'broken' | 'oversized';
}

interface Avatar extends AvatarOptions {
  readonly hash: string;
  readonly data: Buffer;
}

/** The avatars on Discord's CDN. A hash dies when its owner picks another picture. */
export class Avatars {
  /** The path and query of each request. */
  readonly requests: string[] = [];
  readonly #byFolder = new Map<string, Avatar>();
  readonly #bySize = new WeakMap<Buffer, Map<number, Buffer>>();
  #changes = 0;

  /** Returns the new hash. */
  set(user: User, options: AvatarOptions): string {
    const hash = createHash('md5')
      .update(`${user.name} ${this.#changes++}`)
      .digest('hex');
    const data = options.data ?? drawFace(this.#changes);
    this.#byFolder.set(folderOf(user, options.server), {
      ...options,
      hash,
      data,
    });
    return hash;
  }

  pictureOf(user: User): Buffer | undefined {
    return this.#byFolder.get(folderOf(user))?.data;
  }

  async serve(url: string, response: ServerResponse): Promise<void> {
    this.requests.push(url);
    const [, folder = '', hash] = /^(.*)\/(\w+)\.png(?:\?|$)/.exec(url) ?? [];
    const avatar = this.#byFolder.get(folder);
    if (avatar?.delayMs) await sleep(avatar.delayMs, undefined, { ref: false });
    if (!avatar || avatar.hash !== hash || avatar.fault === 'missing') {
      return void response.writeHead(404).end();
    }
    const size = Number(new URLSearchParams(url.split('?')[1]).get('size') ?? SIZE);
    if (!SIZES.includes(size)) return void response.writeHead(400).end();
    const { fault } = avatar;
    const data = size < SIZE ? this.#scaled(avatar.data, size) : avatar.data;
    response.writeHead(200, { 'Content-Type': 'image/png' });
    response.write(fault === 'broken' ? data.subarray(0, data.length / 2) : data);
    response.end(Buffer.alloc(fault === 'oversized' ? OVERSIZED_BYTES : 0));
  }

  /** Each picture is scaled once, as the CDN costs a real bot's machine nothing. */
  #scaled(png: Buffer, size: number): Buffer {
    const sizes = this.#bySize.get(png) ?? new Map<number, Buffer>();
    const data = sizes.get(size) ?? scaled(png, size);
    this.#bySize.set(png, sizes.set(size, data));
    return data;
  }
}

function folderOf(user: User, server?: Server): string {
  return server ? `/guilds/${server.id}/users/${user.id}/avatars` : `/avatars/${user.id}`;
}

function drawFace(serial: number): Buffer {
  const hue = (serial * GOLDEN_ANGLE) % 360;
  const earHeight = 8 + ((serial * 3) % 8);
  const smile = 3 + (serial % 6);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" width="${SIZE}" height="${SIZE}">
    <rect width="64" height="64" fill="hsl(${hue}, 60%, 45%)"/>
    <g fill="hsl(${hue}, 75%, 88%)">
      <ellipse cx="20" cy="22" rx="6" ry="${earHeight}"/><ellipse cx="44" cy="22" rx="6" ry="${earHeight}"/>
      <ellipse cx="32" cy="39" rx="21" ry="19"/>
    </g>
    <path d="M24 35v2M40 35v2M26 45q6 ${smile} 12 0" fill="none" stroke="hsl(${hue}, 50%, 18%)"
      stroke-width="4" stroke-linecap="round"/>
  </svg>`;
  return toPng(svg);
}

export function scaled(png: Buffer, size: number): Buffer {
  const square = `width="${size}" height="${size}"`;
  const image = `<image ${square} href="data:image/png;base64,${png.toString('base64')}"/>`;
  return toPng(`<svg xmlns="http://www.w3.org/2000/svg" ${square}>${image}</svg>`);
}

function toPng(svg: string): Buffer {
  return new Resvg(svg, { font: { loadSystemFonts: false } }).render().asPng();
}
