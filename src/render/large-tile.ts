import { Resvg } from '@resvg/resvg-js';
import { element, svgDocument } from './markup.ts';
import { WITHOUT_FONTS } from './outline.ts';
import { packColour, rasterise, type Sprite } from './sprite.ts';

/**
 * A square of one colour with some SVG on it. resvg needs 8 bytes a pixel and keeps them long
 * afterwards, so it draws only the part that the SVG covers, and the margins are added as runs.
 */
export function largeTile(size: number, fill: string, face: string): Sprite {
  const ink = new Resvg(svgDocument(size, size, face), WITHOUT_FONTS).getBBox();
  const [left, width] = wholePixels(ink?.x ?? 0, ink?.width ?? 0, size);
  const [top, height] = wholePixels(ink?.y ?? 0, ink?.height ?? 0, size);
  const shifted = element('g', { transform: `translate(${-left} ${-top})` }, face);
  const part = rasterise(width, height, element('rect', { width, height, fill }) + shifted);

  const runs: number[] = [];
  const margin = (length: number): void => {
    if (length > 0) runs.push(part.colours.length, length);
  };
  for (let y = 0, run = 0; y < size; y++) {
    if (y < top || y >= top + height) {
      margin(size);
      continue;
    }
    margin(left);
    for (let x = 0; x < width; run += 2) {
      const [index = 0, length = 0] = part.runs.subarray(run, run + 2);
      runs.push(index, length);
      x += length;
    }
    margin(size - left - width);
  }
  return {
    width: size,
    height: size,
    colours: [...part.colours, packColour(fill)],
    counts: [...part.counts, size * size - width * height],
    runs: new Uint16Array(runs),
  };
}

/** The start and length of the pixels that a span touches, with one to spare on each side. */
function wholePixels(start: number, length: number, size: number): [number, number] {
  const first = Math.max(0, Math.floor(start) - 1);
  return [first, Math.min(size, Math.ceil(start + length) + 1) - first];
}
