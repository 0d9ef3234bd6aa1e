import { Resvg } from '@resvg/resvg-js';
import { element, svgDocument } from './markup.ts';
import { WITHOUT_FONTS } from './outline.ts';
import {
  type Edge,
  edgesOf,
  OUTSIDE,
  packColour,
  packEdges,
  rasterise,
  type Sprite,
} from './sprite.ts';

/**
 * A square of one colour with some SVG on it. resvg needs 8 bytes a pixel and keeps them long
 * afterwards, so it draws only the part that the SVG covers, and the margins are added afterwards.
 */
export function largeTile(size: number, fill: string, face: string): Sprite {
  const ink = new Resvg(svgDocument(size, size, face), WITHOUT_FONTS).getBBox();
  const [left, width] = wholePixels(ink?.x ?? 0, ink?.width ?? 0, size);
  const [top, height] = wholePixels(ink?.y ?? 0, ink?.height ?? 0, size);
  const shifted = element('g', { transform: `translate(${-left} ${-top})` }, face);
  const part = rasterise(width, height, element('rect', { width, height, fill }) + shifted);

  const colours = [...part.colours, packColour(fill)];
  const margin = colours.length;
  const inner = edgesOf(part).map(([x, y, length, above, colour]): Edge => {
    const onMargin = (place: number): number => (place === OUTSIDE ? margin : place);
    return [left + x, top + y, length, onMargin(above), onMargin(colour)];
  });
  return {
    width: size,
    height: size,
    colours,
    counts: [...part.counts, size * size - width * height],
    edges: packEdges([[0, 0, size, OUTSIDE, margin], ...inner, [0, size, size, margin, OUTSIDE]]),
  };
}

/** The start and length of the pixels that a span touches, with one to spare on each side. */
function wholePixels(start: number, length: number, size: number): [number, number] {
  const first = Math.max(0, Math.floor(start) - 1);
  return [first, Math.min(size, Math.ceil(start + length) + 1) - first];
}
