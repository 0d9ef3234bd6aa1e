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
  /** Where each row begins in `runs`. A row that repeats the one above shares its runs. */
  readonly rowStarts: readonly number[];
}

/** A sprite with the place of its top left corner, in whole pixels. */
export interface Stamp {
  readonly sprite: Sprite;
  readonly x: number;
  readonly y: number;
}

const cache = new LRUCache<string, Sprite>({
  max: 4000,
  maxSize: 4 * 2 ** 20,
  sizeCalculation: (sprite) => sprite.runs.byteLength + 8 * sprite.height,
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
  const { colours, counts, rows } = rasteriseRows(width, height, elements);
  return { width, height, colours, counts, ...packRows(rows) };
}

/** A sprite's colours and counts, and the runs of each of its rows. */
export function rasteriseRows(
  width: number,
  height: number,
  elements: string,
): { colours: number[]; counts: number[]; rows: number[][] } {
  const svg = svgDocument(width, height, elements);
  const bytes = new Resvg(svg, WITHOUT_FONTS).render().pixels;
  const rgba = new Int32Array(bytes.buffer, bytes.byteOffset, width * height);

  const indices = new Map<number, number>();
  const counts: number[] = [];
  const rows = Array.from({ length: height }, (_, y) => {
    const runs: number[] = [];
    const rowEnd = (y + 1) * width;
    for (let start = y * width, end = start; start < rowEnd; start = end) {
      const colour = rgba[start] ?? 0;
      while (end < rowEnd && rgba[end] === colour) end++;
      const index = indices.get(colour) ?? indices.size;
      indices.set(colour, index);
      counts[index] = (counts[index] ?? 0) + end - start;
      runs.push(index, end - start);
    }
    return runs;
  });
  return { colours: [...indices.keys()], counts, rows };
}

export function packRows(rows: readonly number[][]): Pick<Sprite, 'runs' | 'rowStarts'> {
  const runs: number[] = [];
  let start = 0;
  const rowStarts = rows.map((row, y) => {
    // Rows are equally wide, so one that begins like the row above is the same.
    if (!row.every((value, index) => value === rows[y - 1]?.[index])) {
      start = runs.length;
      runs.push(...row);
    }
    return start;
  });
  return { runs: new Uint16Array(runs), rowStarts };
}
