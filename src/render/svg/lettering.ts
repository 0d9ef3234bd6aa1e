import { Resvg } from '@resvg/resvg-js';
import { LRUCache } from 'lru-cache';
import { element, svgDocument } from '../markup.ts';
import { WITHOUT_FONTS } from '../outline.ts';

// Text is much of resvg's work on a picture, and most of it is the same from one picture to the
// next. So each line is drawn once, as a stencil through which any colour is painted.

/** A line of text, with the start of its baseline in the whole picture. */
interface Line {
  readonly x: number;
  readonly y: number;
  /** Its text and weight. */
  readonly label: string;
  readonly box: string;
  readonly scale: string;
  readonly fill: string;
  readonly path: string;
}

interface Stencil {
  /** From the start of the baseline. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** How much of each pixel is covered, up to 255. */
  readonly ink: Uint8Array;
}

/** As `shape` and `outlineSvg` write them. A picture has no other groups. */
const GROUP_OR_LINE = new RegExp(
  [
    '</g>',
    '<g transform="translate\\((\\S+) (\\S+)\\)">',
    '<path (aria-label="[^"]*" class="\\w+") data-box="([^"]*)" transform="translate\\((\\S+) (\\S+)\\) scale\\((\\S+)\\)" fill="(#\\w{6})" d="([^"]*)"/>',
  ].join('|'),
  'g',
);

const stencils = new LRUCache<string, Stencil, Line>({
  maxSize: 2 ** 20,
  sizeCalculation: ({ ink }) => ink.length,
  memoMethod: (_key, _stale, { context }) => cutStencil(context),
});

/** Splits a picture's SVG into its text and all that lies under it. */
export function liftText(svg: string): { shapes: string; lines: Line[] } {
  const lines: Line[] = [];
  const origins: (readonly [number, number])[] = [];
  const shapes = svg.replace(GROUP_OR_LINE, (markup, ...parts: string[]) => {
    const [groupX, groupY, label = '', box = '', x, y, scale = '', fill = '', path] = parts;
    const [left, top] = origins.at(-1) ?? [0, 0];
    if (path !== undefined) {
      lines.push({ x: left + Number(x), y: top + Number(y), label, box, scale, fill, path });
      return '';
    }
    if (groupX) origins.push([left + Number(groupX), top + Number(groupY)]);
    else origins.pop();
    return markup;
  });
  return { shapes, lines };
}

/** `pixels` are the RGBA bytes of an opaque picture. */
export function paint(line: Line, pixels: Buffer, pictureWidth: number): void {
  const { x, y, label, scale, fill } = line;
  const key = [label, x % 1, y % 1, scale].join();
  const { left, top, width, height, ink } = stencils.memo(key, { context: line });
  const [red = 0, green = 0, blue = 0] = Buffer.from(fill.slice(1), 'hex');
  const corner = (Math.trunc(y) + top) * pictureWidth + Math.trunc(x) + left;
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const covered = ink[row * width + column] ?? 0;
      if (covered === 0) continue;
      const at = 4 * (corner + row * pictureWidth + column);
      pixels[at] = mixed(pixels[at] ?? 0, red, covered);
      pixels[at + 1] = mixed(pixels[at + 1] ?? 0, green, covered);
      pixels[at + 2] = mixed(pixels[at + 2] ?? 0, blue, covered);
    }
  }
}

function mixed(under: number, over: number, covered: number): number {
  return (under * (255 - covered) + over * covered + 127) / 255;
}

function cutStencil({ x, y, box, scale, path }: Line): Stencil {
  const [left = 0, top = 0, right = 0, bottom = 0] = box.split(' ').map(Number);
  const [width, height] = [right - left, bottom - top];
  const transform = `translate(${(x % 1) - left} ${(y % 1) - top}) scale(${scale})`;
  const svg = svgDocument(width, height, element('path', { transform, d: path }));
  const { pixels } = new Resvg(svg, WITHOUT_FONTS).render();
  const ink = new Uint8Array(width * height).map((_, pixel) => pixels[4 * pixel + 3] ?? 0);
  return { left, top, width, height, ink };
}
