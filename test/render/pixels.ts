import { Resvg } from '@resvg/resvg-js';
import { PNG } from 'pngjs';
import { expect } from 'vitest';
import { score } from '../../src/core/wordle/scoring.ts';
import { WITHOUT_FONTS } from '../../src/render/outline.ts';
import { toPng } from '../../src/render/svg/to-png.ts';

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

/** Text is painted last and apart, which may round a shade but must change nothing else. */
export function expectAsResvgDraws(svg) {
  const whole = new Resvg(svg, WITHOUT_FONTS).render().pixels;
  const { data } = decode(toPng(svg));
  const worst = data.reduce((most, byte, at) => Math.max(most, Math.abs(byte - whole[at])), 0);
  expect(worst).toBeLessThanOrEqual(16);
}

/** A magenta square. */
export function solidPng(side) {
  const png = new PNG({ width: side, height: side });
  png.data.fill(Buffer.from('ff00ffff', 'hex'));
  return PNG.sync.write(png);
}

/** What an SVG says, text by text. */
export function textsOf(svg) {
  return [...svg.matchAll(/aria-label="([^"]*)"/g)].map(([, content]) =>
    content.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
  );
}
