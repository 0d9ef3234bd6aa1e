import { element } from './markup.ts';
import { parseSvg } from './pixels.ts';
import { changedEdges, OUTSIDE, packColour, rasterise, type Sprite } from './sprite.ts';

/**
 * A square of one colour with some SVG on it. resvg needs 8 bytes a pixel and keeps them long
 * afterwards, so it draws only the part that the SVG covers, and the margins are added afterwards.
 */
export function largeTile(size: number, fill: string, face: string): Sprite {
  const ink = parseSvg(size, size, face).getBBox();
  const [left, width] = wholePixels(ink?.x ?? 0, ink?.width ?? 0, size);
  const [top, height] = wholePixels(ink?.y ?? 0, ink?.height ?? 0, size);
  const shifted = element('g', { transform: `translate(${-left} ${-top})` }, face);
  const part = rasterise(width, height, element('rect', { width, height, fill }) + shifted);

  const colours = [...part.colours, packColour(fill)];
  const margin = colours.length;
  const upper = [0, 0, size, OUTSIDE, margin];
  const inner = changedEdges(part, [left, top], (place) => (place === OUTSIDE ? margin : place));
  const lower = [0, size, size, margin, OUTSIDE];
  return {
    width: size,
    height: size,
    colours,
    counts: [...part.counts, size * size - width * height],
    edges: new Uint16Array(upper.concat(inner, lower)),
  };
}

/** The start and length of the pixels that a span touches, with one to spare on each side. */
function wholePixels(start: number, length: number, size: number): [number, number] {
  const first = Math.max(0, Math.floor(start) - 1);
  return [first, Math.min(size, Math.ceil(start + length) + 1) - first];
}
