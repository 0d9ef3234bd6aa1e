import { LRUCache } from 'lru-cache';
import { type Area, type Drawing, type Layer, type Lettering, onWholePixels } from '../drawing.ts';
import { pixelsOfPng, pixelsOfSvg } from '../pixels.ts';
import { Canvas } from './canvas.ts';
import { letterStencil, plateStencil } from './stencils.ts';

// Pictures differ, but their corners, letters and icons do not. resvg draws each of those once.

/** A letter stands at one of so many places within its pixel, which keeps the spacing even. */
const SHIFTS = 3;

const decals = new LRUCache<string, Buffer, () => Buffer>({
  maxSize: 2 ** 19,
  maxEntrySize: 2 ** 15,
  sizeCalculation: (pixels, key) => pixels.length + key.length,
  memoMethod: (_key, _stale, { context: draw }) => draw(),
});

export function paint({ width, height, layers }: Drawing): Canvas {
  const canvas = new Canvas(width, height);
  for (const layer of layers) {
    if (layer.kind === 'lettering') paintLettering(canvas, layer);
    else paintArea(canvas, layer);
  }
  return canvas;
}

function paintLettering(canvas: Canvas, { line, x, y, size, colour }: Lettering): void {
  for (const piece of line.pieces) {
    const place = Math.round(SHIFTS * (x + piece.x * size));
    const pixel = Math.floor(place / SHIFTS);
    const stencil = letterStencil(piece.outline, size, (place - pixel * SHIFTS) / SHIFTS);
    const { width, height } = stencil;
    const area = { x: pixel + stencil.x, y: Math.round(y) + stencil.y, width, height };
    canvas.paint(stencil, area, colour);
  }
}

function paintArea(canvas: Canvas, layer: Exclude<Layer, Lettering>): void {
  const area = onWholePixels(layer);
  const { width, height } = area;
  if (width <= 0 || height <= 0) return;
  if (layer.kind === 'plate') {
    canvas.paint(plateStencil(area, layer.radius, layer.rim), area, layer.colour);
  } else if (layer.kind === 'photo') {
    canvas.paste(pixelsOfPng(width, height, layer.png), area, plateStencil(area, width));
  } else canvas.paste(decalPixels(area, layer.svg), area);
}

function decalPixels({ width, height }: Area, svg: string): Buffer {
  const context = (): Buffer => pixelsOfSvg(width, height, svg);
  return decals.memo(`${width} ${height} ${svg}`, { context });
}
