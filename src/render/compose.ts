import { encodeIndexed } from './png.ts';
import { scanlineBuffer } from './scanlines.ts';
import { EDGE_FIELDS, packColour, type Sprite, type Stamp } from './sprite.ts';

interface Picture {
  readonly width: number;
  readonly height: number;
  /** As `#rrggbb`. Without one, what no stamp covers is transparent. */
  readonly background?: string;
  /** Each lies inside the picture. Two may overlap only where one has the background's colour. */
  readonly stamps: readonly Stamp[];
}

const PALETTE_SIZE = 256;

/** Copies sprites into one palette PNG, which is far quicker to encode than full colour. */
export function compose(picture: Picture): Buffer {
  const { width, height, background, stamps } = picture;
  const sprites = [...new Set(stamps.map((stamp) => stamp.sprite))];
  const { palette, lookups } = paletteFor(background ? packColour(background) : 0, sprites);

  // One row more than the picture has, for the lower edges of its last sprites.
  const stride = 1 + width;
  const scanlines = scanlineBuffer(stride * (height + 1));
  for (const stamp of stamps) {
    const { sprite, x, y } = stamp;
    if (x < 0 || y < 0 || x + sprite.width > width || y + sprite.height > height) {
      throw new RangeError(`A sprite at ${x},${y} leaves its ${width}x${height} picture`);
    }
    addEdges(stamp, lookups.get(sprite) ?? [], scanlines, stride);
  }
  return encodeIndexed(width, height, palette, scanlines.subarray(0, stride * height));
}

/** Each pixel is written as its difference from the one above, so most stay zero. */
function addEdges(
  { sprite: { edges }, x, y }: Stamp,
  lookup: readonly number[],
  scanlines: Buffer,
  stride: number,
): void {
  const corner = y * stride + 1 + x;
  for (let edge = 0; edge < edges.length; edge += EDGE_FIELDS) {
    const start = corner + (edges[edge] ?? 0) + (edges[edge + 1] ?? 0) * stride;
    const end = start + (edges[edge + 2] ?? 0);
    const step = (lookup[edges[edge + 4] ?? 0] ?? 0) - (lookup[edges[edge + 3] ?? 0] ?? 0);
    for (let at = start; at < end; at++) scanlines[at] = (scanlines[at] ?? 0) + step;
  }
}

/** A sprite's lookup has the index of each of its colours, after the backdrop's for what is outside. */
function paletteFor(
  backdrop: number,
  sprites: readonly Sprite[],
): { palette: number[]; lookups: Map<Sprite, number[]> } {
  const [colours, totals] = [[backdrop], [Number.POSITIVE_INFINITY]];
  const indices = new Map([[backdrop, 0]]);
  const lookups = new Map<Sprite, number[]>();
  for (const sprite of sprites) {
    const lookup = [0];
    sprite.colours.forEach((colour, place) => {
      const index = indices.get(colour) ?? colours.length;
      if (index === colours.length) indices.set(colour, colours.push(colour) - 1);
      totals[index] = (totals[index] ?? 0) + (sprite.counts[place] ?? 0);
      lookup.push(index);
    });
    lookups.set(sprite, lookup);
  }
  if (colours.length <= PALETTE_SIZE) return { palette: colours, lookups };

  // Only rare shades on edges ever miss out.
  const { kept, into } = commonest(colours, totals, PALETTE_SIZE);
  for (const [sprite, lookup] of lookups)
    lookups.set(
      sprite,
      lookup.map((index) => into[index] ?? 0),
    );
  return { palette: kept, lookups };
}

/** The `most` colours that are used most, and for each of `colours` the nearest of them. */
export function commonest(
  colours: readonly number[],
  counts: readonly number[],
  most: number,
): { kept: number[]; into: number[] } {
  const kept = colours
    .map((colour, index) => ({ colour, count: counts[index] ?? 0 }))
    .sort((a, b) => b.count - a.count)
    .slice(0, most)
    .map(({ colour }) => colour);
  const places = new Map(kept.map((colour, index) => [colour, index]));
  return { kept, into: colours.map((colour) => places.get(colour) ?? nearest(colour, kept)) };
}

function nearest(colour: number, palette: readonly number[]): number {
  const distances = palette.map((other) => {
    const apart = (shift: number): number => ((colour >> shift) & 255) - ((other >> shift) & 255);
    return apart(0) ** 2 + apart(8) ** 2 + apart(16) ** 2 + apart(24) ** 2;
  });
  return distances.indexOf(Math.min(...distances));
}
