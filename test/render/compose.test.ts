import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compose } from '../../src/render/compose.ts';
import { pixelsOfSvg } from '../../src/render/pixels.ts';
import { rasterise } from '../../src/render/sprite.ts';
import { colourAt, decode } from './pixels.ts';

const square = (fill) => rasterise(2, 2, `<rect width="2" height="2" fill="${fill}"/>`);
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

describe('compose', () => {
  it('lets the background of one stamp overlap another', () => {
    const half =
      '<rect width="2" height="2" fill="#123456"/><rect x="1" width="1" height="2" fill="#0000ff"/>';
    const stamps = [
      { sprite: square('#ff0000'), x: 0, y: 0 },
      { sprite: rasterise(2, 2, half), x: 1, y: 0 },
    ];
    const image = decode(compose({ width: 4, height: 2, background: '#123456', stamps }));
    const colours = [0, 1, 2, 3].map((x) => colourAt(image, x, 1));
    expect(colours).toEqual(['#ff0000', '#ff0000', '#0000ff', '#123456']);
  });

  it('gives the pixels of the whole SVG, wherever stamps fall and touch', () => {
    const [place, side] = [fc.nat(8), fc.integer({ min: 1, max: 8 })];
    const fill = fc.constantFrom('#ff0000', '#0000ff', '#123456');
    const stamp = fc.record({ x: place, y: place, width: side, height: side, band: side, fill });
    // A rectangle whose top rows are white.
    const rectangles = (x, y, { width, height, band, fill }) =>
      `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>
      <rect x="${x}" y="${y}" width="${width}" height="${Math.min(band, height)}" fill="#ffffff"/>`;
    fc.assert(
      fc.property(fc.array(stamp, { maxLength: 12 }), (tried) => {
        const parts = tried.filter((a, index) => !tried.slice(0, index).some((b) => overlap(a, b)));
        const stamps = parts.map((part) => ({
          ...part,
          sprite: rasterise(part.width, part.height, rectangles(0, 0, part)),
        }));
        const whole = parts.map((part) => rectangles(part.x, part.y, part)).join('');
        const background = '<rect width="16" height="16" fill="#123456"/>';
        expect(
          decode(compose({ width: 16, height: 16, background: '#123456', stamps })).data,
        ).toEqual(pixelsOfSvg(16, 16, background + whole));
      }),
    );
  });

  it('keeps the common colours of a crowded palette and gives rare ones their nearest', () => {
    const greys = Array.from(
      { length: 256 },
      (_, x) => `<rect x="${x}" width="1" height="1" fill="rgb(${x},${x},${x})"/>`,
    );
    const stamps = [
      { sprite: rasterise(256, 1, greys.join('')), x: 0, y: 0 },
      { sprite: square('#ff0000'), x: 0, y: 1 },
    ];
    const image = decode(compose({ width: 256, height: 3, background: '#123456', stamps }));
    const errors = greys.map((_, x) => Math.abs(image.data[x * 4] - x));
    expect(Math.max(...errors)).toBeLessThanOrEqual(2);
    expect(colourAt(image, 0, 1)).toBe('#ff0000');
  });

  it('refuses a stamp that would wrap round the edge', () => {
    const stamps = [{ sprite: square('#ff0000'), x: 3, y: 0 }];
    expect(() => compose({ width: 4, height: 4, stamps })).toThrow('leaves its 4x4 picture');
  });
});
