import { LRUCache } from 'lru-cache';
import { pixelsOfSvg } from './pixels.ts';

/** A small opaque picture, drawn once and then copied wherever it is needed. */
export interface Sprite {
  readonly width: number;
  readonly height: number;
  /** Each distinct colour, as RGBA bytes read as one little-endian number. */
  readonly colours: readonly number[];
  /** How many pixels have each colour. */
  readonly counts: readonly number[];
  /**
   * Each stretch of a row that has another colour than the pixels above it, which is all that a PNG
   * needs to be told: its x, y and length, the colour above and its own. A colour is its place in
   * `colours`, counted from 1, or `OUTSIDE`.
   */
  readonly edges: Uint16Array;
}

export const EDGE_FIELDS = 5;
/** What lies above a sprite's first row, and below its last. */
export const OUTSIDE = 0;

/** A sprite with the place of its top left corner, in whole pixels. */
export interface Stamp {
  readonly sprite: Sprite;
  readonly x: number;
  readonly y: number;
}

const cache = new LRUCache<string, Sprite>({
  max: 4000,
  maxSize: 4 * 2 ** 20,
  sizeCalculation: (sprite) => sprite.edges.byteLength + 16 * sprite.colours.length,
});

/** Draws a sprite only if none is kept under `key`, which must settle all that is drawn. */
export function cachedSprite(key: string, draw: () => Sprite): Sprite {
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
  const bytes = pixelsOfSvg(width, height, elements);
  return spriteOf(new Int32Array(bytes.buffer, bytes.byteOffset, width * height), width);
}

export function spriteOf(pixels: Int32Array, width: number): Sprite {
  const counts = new Map<number, number>();
  for (let start = 0, end = 0; start < pixels.length; start = end) {
    const colour = pixels[start] ?? 0;
    while (pixels[end] === colour) end++;
    counts.set(colour, (counts.get(colour) ?? 0) + end - start);
  }
  const colours = [...counts.keys()];
  const edges = findEdges(pixels, width, colours);
  return { width, height: pixels.length / width, colours, counts: [...counts.values()], edges };
}

/** A sprite's edges, moved right and down, with each place in its colours changed for another. */
export function changedEdges(
  { edges }: Sprite,
  [right, down]: readonly [number, number],
  placeFor: (place: number) => number,
): number[] {
  const changed: number[] = [];
  for (let at = 0; at < edges.length; at += EDGE_FIELDS) {
    const [x = 0, y = 0, length = 0, ...places] = edges.subarray(at, at + EDGE_FIELDS);
    const [above = 0, colour = 0] = places.map(placeFor);
    if (above !== colour) changed.push(x + right, y + down, length, above, colour);
  }
  return changed;
}

function findEdges(pixels: Int32Array, width: number, colours: readonly number[]): Uint16Array {
  const places = new Map<number | undefined, number>(
    colours.map((colour, index) => [colour, index + 1]),
  );
  const placeOf = (colour: number | undefined): number => places.get(colour) ?? OUTSIDE;
  const edges: number[] = [];
  for (let y = 0; y <= pixels.length / width; y++) {
    const rowEnd = (y + 1) * width;
    for (let start = y * width, end = start; start < rowEnd; start = end) {
      const [above, colour] = [pixels[start - width], pixels[start]];
      while (end < rowEnd && pixels[end - width] === above && pixels[end] === colour) end++;
      if (above === colour) continue;
      edges.push(start % width, y, end - start, placeOf(above), placeOf(colour));
    }
  }
  return new Uint16Array(edges);
}
