import { encodeIndexed, FILTER_UP } from './png.ts';
import { scanlineBuffer } from './scanlines.ts';
import { packColour, type Sprite, type Stamp } from './sprite.ts';

interface Picture {
  readonly width: number;
  readonly height: number;
  /** As `#rrggbb`. Without one, what no stamp covers is transparent. */
  readonly background?: string;
  /** Each lies inside the picture, and covers those before it. */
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
  const lookups = new Map<Sprite, number[]>();

  // A PNG row starts with a filter byte. Zero means no filter, and as a pixel the backdrop.
  const stride = 1 + width;
  const scanlines = scanlineBuffer(stride * height);
  markRepeatedRows(picture, scanlines);
  const target = new DataView(scanlines.buffer, scanlines.byteOffset, scanlines.length);
  for (const stamp of stamps) {
    const { sprite } = stamp;
    const lookup = lookups.get(sprite) ?? sprite.colours.map(indexOf);
    lookups.set(sprite, lookup);
    copy(stamp, lookup, target, stride);
  }
  return encodeIndexed(width, height, palette, scanlines);
}

/** Most rows repeat the one above, and need no pixels. The others are where some sprite changes. */
function markRepeatedRows({ width, height, stamps }: Picture, scanlines: Buffer): void {
  const stride = 1 + width;
  for (let y = 1; y < height; y++) scanlines[y * stride] = FILTER_UP;
  for (const { sprite, x, y } of stamps) {
    if (x < 0 || y < 0 || x + sprite.width > width || y + sprite.height > height) {
      throw new RangeError(`A sprite at ${x},${y} leaves its ${width}x${height} picture`);
    }
    const { rowStarts } = sprite;
    scanlines[y * stride] = 0;
    for (let row = 1; row < sprite.height; row++) {
      if (rowStarts[row] !== rowStarts[row - 1]) scanlines[(y + row) * stride] = 0;
    }
    if (y + sprite.height < height) scanlines[(y + sprite.height) * stride] = 0;
  }
}

function copy(
  { sprite, x, y }: Stamp,
  lookup: readonly number[],
  target: DataView,
  stride: number,
): void {
  const { width, height, runs, rowStarts } = sprite;
  for (let row = 0; row < height; row++) {
    const filterAt = (y + row) * stride;
    if (target.getUint8(filterAt) === FILTER_UP) continue;
    let at = filterAt + 1 + x;
    for (let run = rowStarts[row] ?? 0, rowEnd = at + width; at < rowEnd; run += 2) {
      const index = lookup[runs[run] ?? 0] ?? 0;
      const end = at + (runs[run + 1] ?? width);
      // Runs are short, so writing four pixels at a time is quicker than a call to `fill`.
      for (; at + 4 <= end; at += 4) target.setUint32(at, index * 0x01010101, true);
      for (; at < end; at++) target.setUint8(at, index);
    }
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
