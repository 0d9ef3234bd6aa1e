import { PNG } from 'pngjs';
import { expect } from 'vitest';
import { score } from '../../src/core/wordle/scoring.ts';
import { onWholePixels } from '../../src/render/drawing.ts';
import { element } from '../../src/render/markup.ts';
import { outlineSvg } from '../../src/render/outline.ts';
import { pixelsOfSvg } from '../../src/render/pixels.ts';
import { toPng } from '../../src/render/to-png.ts';

export const play = (answer, ...guesses) => guesses.map((guess) => score(answer, guess));

export const decode = (png) => PNG.sync.read(png);

const rgba = (hex) => Number.parseInt(`${hex.slice(1)}ff`, 16);

export function colourAt(image, x, y) {
  return `#${image.data.toString('hex', (y * image.width + x) * 4, (y * image.width + x) * 4 + 3)}`;
}

/** The box around the pixels that pass `test`, and their number. */
export function extent(image, test) {
  const box = { left: Infinity, top: Infinity, right: 0, bottom: 0, count: 0 };
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) {
      if (!test(image.data.readUInt32BE((y * image.width + x) * 4), x, y)) continue;
      box.left = Math.min(box.left, x);
      box.top = Math.min(box.top, y);
      box.right = Math.max(box.right, x + 1);
      box.bottom = Math.max(box.bottom, y + 1);
      box.count++;
    }
  }
  return box;
}

export const is = (hex) => {
  const wanted = rgba(hex);
  return (pixel) => pixel === wanted;
};

export const isNot = (hex) => {
  const unwanted = rgba(hex);
  return (pixel) => pixel !== unwanted;
};

export const area = (png, hex) => extent(decode(png), is(hex)).count;

/** Where two pictures of one size differ. */
export function difference(first, second) {
  const other = decode(second);
  return extent(
    decode(first),
    (pixel, x, y) => pixel !== other.data.readUInt32BE((y * other.width + x) * 4),
  );
}

const SVG_OF = {
  plate({ x, y, width, height, radius, colour, rim = 0 }) {
    const rx = Math.min(radius, width / 2, height / 2) - rim / 2;
    const paint = rim ? { fill: 'none', stroke: colour, 'stroke-width': rim } : { fill: colour };
    const middle = { x: x + rim / 2, y: y + rim / 2, width: width - rim, height: height - rim };
    return element('rect', { ...middle, rx, ...paint });
  },
  lettering: ({ line, x, y, size, colour }) =>
    line.pieces
      .map((piece) => {
        const place = { x: Math.round(3 * (x + piece.x * size)) / 3, y: Math.round(y) };
        return outlineSvg(piece.outline, { ...place, size, colour });
      })
      .join(''),
  decal: ({ x, y, svg }) => element('g', { transform: `translate(${x} ${y})` }, svg),
};

/** Layers as SVG elements, in the places where they are painted. Nothing is cut off. */
export const svgOf = (layers) =>
  layers
    .map((layer) => SVG_OF[layer.kind](layer.line ? layer : { ...layer, ...onWholePixels(layer) }))
    .join('');

/** Where resvg draws a part can move a curve by a quarter of a pixel, and must change nothing else. */
export function expectAsResvgDraws(drawing) {
  const whole = pixelsOfSvg(drawing.width, drawing.height, svgOf(drawing.layers));
  const { data } = decode(toPng(drawing));
  let worst = 0;
  for (let at = 0; at < data.length; at++) worst = Math.max(worst, Math.abs(data[at] - whole[at]));
  expect(worst).toBeLessThanOrEqual(64);
}

/** A magenta square. */
export function solidPng(side) {
  const png = new PNG({ width: side, height: side });
  png.data.fill(Buffer.from('ff00ffff', 'hex'));
  return PNG.sync.write(png);
}

/** What a drawing says, text by text. */
export const textsOf = ({ layers }) => layers.flatMap(({ line }) => line?.text ?? []);

export const coloursOf = ({ layers }) =>
  layers.flatMap(({ colour, svg }) => colour ?? svg?.match(/#\w{6}/g) ?? []);

export const platesOf = ({ layers }, colour) =>
  layers.filter((layer) => layer.kind === 'plate' && layer.colour === colour);
