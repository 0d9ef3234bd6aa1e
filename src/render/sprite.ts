import { Resvg } from '@resvg/resvg-js';
import { LRUCache } from 'lru-cache';
import { svgDocument } from './markup.ts';
import { WITHOUT_FONTS } from './outline.ts';

/** A small opaque picture, drawn once by resvg and then copied wherever it is needed. */
export interface Sprite {
  readonly width: number;
  readonly height: number;
  /** Each distinct colour, as RGBA bytes read as one little-endian number. */
  readonly colours: readonly number[];
  /** How many pixels have each colour. */
  readonly counts: readonly number[];
  /** The pixels as pairs of an index into `colours` and a length. No run leaves its row. */
  readonly runs: Uint16Array;
}

/** A sprite with the place of its top left corner, in whole pixels. */
export interface Stamp {
  readonly sprite: Sprite;
  readonly x: number;
  readonly y: number;
}

interface SpriteCache {
  get(key: string): Sprite | undefined;
  set(key: string, sprite: Sprite): unknown;
}

const sharedCache = new LRUCache<string, Sprite>({
  max: 4000,
  maxSize: 4 * 2 ** 20,
  sizeCalculation: (sprite) => sprite.runs.byteLength,
});

/** Draws a sprite only if none is kept under `key`, which must settle all that is drawn. */
export function cachedSprite(
  key: string,
  draw: () => Sprite,
  cache: SpriteCache = sharedCache,
): Sprite {
  let sprite = cache.get(key);
  if (!sprite) {
    sprite = draw();
    cache.set(key, sprite);
  }
  return sprite;
}

/** An opaque `#rrggbb` in the form of a sprite's `colours`. */
export function packColour(hex: string): number {
  return Buffer.from(`${hex.slice(1)}ff`, 'hex').readInt32LE();
}

export function rasterise(width: number, height: number, elements: string): Sprite {
  const svg = svgDocument(width, height, elements);
  const bytes = new Resvg(svg, WITHOUT_FONTS).render().pixels;
  const rgba = new Int32Array(bytes.buffer, bytes.byteOffset, width * height);

  const indices = new Map<number, number>();
  const counts: number[] = [];
  const runs: number[] = [];
  for (let start = 0, end = 0; start < rgba.length; start = end) {
    const colour = rgba[start] ?? 0;
    const rowEnd = start - (start % width) + width;
    while (end < rowEnd && rgba[end] === colour) end++;
    const index = indices.get(colour) ?? indices.size;
    indices.set(colour, index);
    counts[index] = (counts[index] ?? 0) + end - start;
    runs.push(index, end - start);
  }
  return { width, height, colours: [...indices.keys()], counts, runs: new Uint16Array(runs) };
}
