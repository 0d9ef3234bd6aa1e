import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { label } from '../../src/render/label.ts';

const STYLE = { x: 300, y: 50, size: 30, maxWidth: 200 };
const drawn = (text, style) => label(text, { ...STYLE, ...style }).sprite;

describe('label', () => {
  it.each([
    ['left', 0],
    ['centre', 0.5],
    ['right', 1],
  ])('is anchored at its %s, level with the middle of its capitals', (align, part) => {
    const { x, y, sprite } = label('THE', { ...STYLE, align });
    expect(Math.abs(x + sprite.width * part - 300)).toBeLessThanOrEqual(0.5);
    expect(Math.abs(y + sprite.height / 2 - 50)).toBeLessThanOrEqual(1);
  });

  it('shrinks a little before it loses any letter', () => {
    const smaller = drawn('Winstpercentage', { size: 25, maxWidth: 999 });
    expect(drawn('Winstpercentage', { maxWidth: smaller.width })).toEqual(smaller);
  });

  it('is then cut with an ellipsis', () => {
    const cut = drawn('Gemiddeld…', { size: 24, maxWidth: 999 });
    expect(drawn('Gemiddeld aantal pogingen', { maxWidth: cut.width + 2 })).toEqual(cut);
  });

  it('leaves out what the font lacks', () => {
    expect(drawn('A中\u0000B\uFFFD')).toEqual(drawn('AB'));
  });

  it('draws markup as the signs it is made of', () => {
    const markup = drawn('"/><rect width="99" height="99" fill="red"/>', { maxWidth: 999 });
    const RED = 0xff0000ff | 0;
    expect(markup.width).toBeGreaterThan(500);
    expect(markup.colours).not.toContain(RED);
  });

  it('keeps any text within its width and its line', () => {
    const unit = fc.oneof(
      fc.constantFrom(...'WgΆ \u0303\u0323'),
      fc.string({ unit: 'binary', maxLength: 1 }),
    );
    const text = fc.string({ unit, maxLength: 80, size: 'max' });
    fc.assert(
      fc.property(text, fc.integer({ min: 30, max: 600 }), (text, maxWidth) => {
        const { y, sprite } = label(text, { ...STYLE, maxWidth });
        expect(sprite.width).toBeLessThanOrEqual(maxWidth);
        expect(y).toBeGreaterThanOrEqual(50 - 23);
        expect(y + sprite.height).toBeLessThanOrEqual(50 + 21);
      }),
    );
  });
});
