import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { plate } from '../../src/render/drawing.ts';
import { outlineOf } from '../../src/render/outline.ts';
import { THEME } from '../../src/render/theme.ts';
import { face, picture, row, text } from '../../src/render/toolkit/index.ts';
import { typeset } from '../../src/render/typesetting.ts';
import { expectAsResvgDraws } from './pixels.ts';

describe('toPng', () => {
  it('gives the pixels that resvg draws, whatever the text, its weight and its place', () => {
    const line = fc.record({
      name: fc.constantFrom('Ann', 'Ấgj|', '4', 'نور', '"<g>', 'W'.repeat(60)),
      weight: fc.constantFrom('bold', 'medium'),
      colour: fc.constantFrom(THEME.gold, THEME.muted),
      size: fc.constantFrom(22, 46),
    });
    const block = ({ name, ...style }) => row([face({ name }, style.size + 9), text(name, style)]);
    const check = (lines) => expectAsResvgDraws(picture(lines.map(block)));
    fc.assert(fc.property(fc.array(line, { minLength: 1, maxLength: 4 }), check), { numRuns: 20 });
  });

  it('does so for plates of any size and roundness, also past the edges', () => {
    const [place, side] = [fc.integer({ min: -10, max: 45 }), fc.integer({ min: 8, max: 60 })];
    const area = fc.record({ x: place, y: place, width: side, height: side });
    const colour = fc.constantFrom(THEME.gold, THEME.accent);
    const plates = fc.tuple(
      area,
      fc.constantFrom(0, 4, 7, 16, 99),
      colour,
      fc.constantFrom(0, 2, 3),
    );
    const backdrop = plate({ x: 0, y: 0, width: 40, height: 40 }, 0, THEME.backdrop);
    fc.assert(
      fc.property(fc.array(plates, { maxLength: 3 }), (styles) => {
        const layers = [backdrop, ...styles.map((style) => plate(...style))];
        expectAsResvgDraws({ width: 40, height: 40, layers });
      }),
    );
  });
});

describe('typeset', () => {
  it.each(['bold', 'medium'])('spaces %s letters as if the line were shaped whole', (weight) => {
    const unit = fc.constantFrom(...'AVTWLYoayrf.,  147éßΓλд');
    const line = fc.string({ unit, minLength: 1, maxLength: 12 }).map((signs) => `${signs}H`);
    fc.assert(
      fc.property(line, (signs) => {
        expect(typeset(signs, weight).right).toBeCloseTo(outlineOf(signs, weight).right, 1);
      }),
      { numRuns: 50 },
    );
  });

  it('kerns', () => {
    const step = (pair) => typeset(pair, 'bold').pieces[1].x;
    expect(step('To')).toBeLessThan(step('TH') - 0.05);
  });
});
