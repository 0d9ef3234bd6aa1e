import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseSvg } from '../../src/render/pixels.ts';
import { isSoundPng } from '../../src/render/png.ts';
import { MARGIN, THEME } from '../../src/render/theme.ts';
import { toPng } from '../../src/render/to-png.ts';
import {
  box,
  columns,
  face,
  grow,
  picture,
  row,
  stack,
  text,
} from '../../src/render/toolkit/index.ts';
import { colourAt, decode, difference, extent, isNot, solidPng, svgOf, textsOf } from './pixels.ts';

const AREA = { x: 0, y: 0, width: 300, height: 40 };

/** A block that writes down where it is drawn. */
const probe = (width, height = 10, extra = {}) => ({
  width: () => width,
  height,
  draw: (area) => [`${area.x},${area.y} ${area.width}x${area.height}`],
  ...extra,
});
const placesOf = (block) => block.draw({ ...AREA, height: block.height });
const inkOf = (layers) => parseSvg(1, 1, svgOf(layers)).getBBox();

describe('layout', () => {
  it.each([
    ['a row', row([probe(50), false, probe(20, 30)], { gap: 5 }), ['0,10 50x10', '55,0 20x30']],
    ['a centred row', row([probe(100)], { justify: 'centre' }), ['100,0 100x10']],
    [
      'shares of a row',
      row([probe(60), grow(probe(999)), grow(probe(0), 2)]),
      ['0,0 60x10', '60,0 80x10', '140,0 160x10'],
    ],
    [
      'a row that is too wide',
      row([probe(400, 10, { shrinks: true }), probe(50)]),
      ['0,0 250x10', '250,0 50x10'],
    ],
    ['a stack', stack([probe(50), probe(20)], { gap: 4 }), ['0,0 300x10', '0,14 300x10']],
    ['a stack to the right', stack([probe(50)], { align: 'end' }), ['250,0 50x10']],
    [
      'columns',
      columns([probe(1), probe(1, 20), probe(1)], { count: 2, gap: 10 }),
      ['0,0 145x20', '155,0 145x20', '0,30 145x10'],
    ],
    ['a box', box(probe(1), { padding: [2, 8], height: 30 }), ['8,10 284x10']],
  ])('places %s', (_, block, places) => {
    expect(placesOf(block)).toEqual(places);
  });
});

describe('text', () => {
  const drawn = (line, width) => text(line).draw({ ...AREA, width })[0].line.text;

  it('shrinks a little before it loses its end', () => {
    const natural = text('Winstpercentage').width();
    expect(drawn('Winstpercentage', natural * 0.9)).toBe('Winstpercentage');
    expect(drawn('Winstpercentage', natural * 0.6)).toMatch(/^Winst\w+…$/);
  });

  it('leaves out what the fonts lack, and what XML forbids', () => {
    expect(drawn('A中\u0000B\uFFFD\uD800', 300)).toBe('AB');
  });

  it.each([0, 1, 2, 3])('can be painted at the smallest size, in %i pixels of room', (width) => {
    const drawing = picture([row([box(text('10 W', { size: 1 }), { width })])]);
    expect(decode(toPng(drawing)).height).toBe(drawing.height);
  });

  it('stays text', () => {
    const markup = `</text><image href="x"/>&lt;'`;
    expect(text(markup).width()).toBeGreaterThan(text('image href').width());
    expect(drawn(markup, 999)).toBe(markup);
  });

  it('keeps within its room, whatever it says', () => {
    const unit = fc.oneof(
      fc.constantFrom(...'Wg14Άלل <&\u0303'),
      fc.string({ unit: 'binary', maxLength: 1 }),
    );
    fc.assert(
      fc.property(
        fc.string({ unit, maxLength: 60, size: 'max' }),
        fc.integer({ min: 30, max: 500 }),
        (line, width) => {
          const ink = inkOf(text(line).draw({ ...AREA, width }));
          expect(ink ? ink.x + ink.width : 0).toBeLessThanOrEqual(width + 1);
        },
      ),
    );
  });

  it.each([
    ['start', 0],
    ['centre', 150],
    ['end', 300],
  ])('aligns its ink to the %s', (align, x) => {
    const ink = inkOf(text('Hannah', { align }).draw(AREA));
    expect(Math.abs(ink.x + (ink.width * x) / AREA.width - x)).toBeLessThan(2);
  });

  it('joins Arabic letters', () => {
    const apart = [...'سسس'].reduce((sum, letter) => sum + text(letter).width(), 0);
    expect(text('سسس').width()).toBeLessThan(apart * 0.9);
  });

  it('writes Hebrew from the right', () => {
    const [one, other] = ['בשששש', 'כשששש'].map((name) => toPng(picture([text(name)])));
    const ink = extent(decode(one), isNot(THEME.backdrop));
    expect(difference(one, other).left).toBeGreaterThan((ink.left + ink.right) / 2);
  });
});

describe('face', () => {
  it('is a round avatar', () => {
    const image = decode(toPng(picture([face({ name: 'Ann', avatar: solidPng(8) }, 100)])));
    expect(colourAt(image, MARGIN + 50, MARGIN + 50)).toBe('#ff00ff');
    expect(colourAt(image, MARGIN + 5, MARGIN + 5)).toBe(THEME.backdrop);
  });

  it('stays empty where an avatar cannot be decoded', () => {
    const avatar = solidPng(8).fill(1, 45, 60);
    const image = decode(toPng(picture([face({ name: 'Ann', avatar }, 100)])));
    expect(extent(image, isNot(THEME.backdrop)).count).toBe(0);
  });

  it.each([
    ['[ann]', 'A'],
    ['έλενα', 'Ε'],
    ['נועה', 'נ'],
    ['._.', '?'],
  ])('of %s is otherwise the initial %s', (name, initial) => {
    expect(textsOf(picture([face({ name }, 100)]))).toEqual([initial]);
  });
});

describe('isSoundPng', () => {
  const png = solidPng(8);

  it('takes a whole PNG up to a size', () => {
    expect([isSoundPng(png, 8), isSoundPng(png, 7)]).toEqual([true, false]);
  });

  it('refuses one that is cut short or changed at any byte', () => {
    for (let at = 0; at < png.length; at++) {
      const changed = Buffer.from(png).fill(png[at] ^ 1, at, at + 1);
      expect([isSoundPng(png.subarray(0, at), 8), isSoundPng(changed, 8)]).toEqual([false, false]);
    }
  });
});
