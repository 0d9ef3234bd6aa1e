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
  const sprites = new Set(stamps.map((stamp) => stamp.sprite));
  const backdrop = background ? packColour(background) : 0;
  const palette = choosePalette(backdrop, sprites);
  const indices = new Map<number, number>();
  for (const colour of palette) indices.set(colour, indices.size);
  const indexOf = (colour: number): number => indices.get(colour) ?? nearest(colour, palette);
  // The backdrop is first in the palette, and is what lies outside a sprite.
  const lookups = new Map(
    [...sprites].map((sprite) => [sprite, [0, ...sprite.colours.map(indexOf)]]),
  );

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

/** The backdrop, then as many of the commonest colours as fit. Only rare shades on edges ever miss out. */
function choosePalette(backdrop: number, sprites: Iterable<Sprite>): number[] {
  const totals = new Map([[backdrop, Number.POSITIVE_INFINITY]]);
  for (const { colours, counts } of sprites) {
    colours.forEach((colour, index) => {
      totals.set(colour, (totals.get(colour) ?? 0) + (counts[index] ?? 0));
    });
  }
  const colours = [...totals.keys()];
  if (colours.length <= PALETTE_SIZE) return colours;
  return colours.sort((a, b) => (totals.get(b) ?? 0) - (totals.get(a) ?? 0)).slice(0, PALETTE_SIZE);
}

export function nearest(colour: number, palette: readonly number[]): number {
  const distances = palette.map((other) => {
    const apart = (shift: number): number => ((colour >> shift) & 255) - ((other >> shift) & 255);
    return apart(0) ** 2 + apart(8) ** 2 + apart(16) ** 2 + apart(24) ** 2;
  });
  return distances.indexOf(Math.min(...distances));
}
