import { LRUCache } from 'lru-cache';
import type { Area } from '../drawing.ts';
import { element } from '../markup.ts';
import { type Outline, outlineSvg } from '../outline.ts';
import { pixelsOfSvg } from '../pixels.ts';

/** A shape that resvg has drawn once, and through which any colour can be painted. */
export interface Stencil extends Area {
  /** How much of each pixel is covered, up to 255. */
  readonly cover: Uint8Array;
}

/** Roughly what an entry takes besides its pixels. */
const OVERHEAD_BYTES = 300;

const stencils = new LRUCache<string, Stencil, () => Stencil>({
  maxSize: 2 * 2 ** 20,
  sizeCalculation: ({ cover }) => cover.length + OVERHEAD_BYTES,
  memoMethod: (_key, _stale, { context: cut }) => cut(),
});

/** Its corner is told from the start of its baseline, which lies `shift` of a pixel further right. */
export function letterStencil(outline: Outline, size: number, shift: number): Stencil {
  const context = (): Stencil => {
    const [x, y] = [Math.floor(outline.left * size + shift), Math.floor(outline.top * size)];
    const width = Math.ceil(outline.right * size + shift) - x;
    const height = Math.ceil(outline.bottom * size) - y;
    const svg = outlineSvg(outline, { x: shift - x, y: -y, size, colour: 'black' });
    return cut({ x, y, width, height }, svg);
  };
  return stencils.memo(`${size} ${shift} ${outline.key}`, { context });
}

/** Only the corners, with one row and one column between them, which can be stretched. */
export function plateStencil(plate: Area, largestRadius: number, rim = 0): Stencil {
  const radius = Math.min(largestRadius, plate.width / 2, plate.height / 2);
  const side = 2 * Math.ceil(Math.max(radius, rim)) + 1;
  const [width, height] = [Math.min(side, plate.width), Math.min(side, plate.height)];
  const context = (): Stencil => {
    const middleOfRim = { x: rim / 2, y: rim / 2, width: width - rim, height: height - rim };
    const rectangle = element('rect', {
      ...middleOfRim,
      rx: Math.max(0, radius - rim / 2),
      ...(rim > 0 && { fill: 'none', stroke: 'black', 'stroke-width': rim }),
    });
    return cut({ x: 0, y: 0, width, height }, rectangle);
  };
  return stencils.memo(`plate ${width} ${height} ${radius} ${rim}`, { context });
}

function cut({ x, y, width, height }: Area, svg: string): Stencil {
  const pixels = pixelsOfSvg(width, height, svg);
  const cover = new Uint8Array(width * height);
  for (let at = 0; at < cover.length; at++) cover[at] = pixels[4 * at + 3] ?? 0;
  return { x, y, width, height, cover };
}
