import { describe, expect, it } from 'vitest';
import { drawBoard } from '../../src/render/board.ts';
import { keyboard } from '../../src/render/keyboard.ts';
import { markColour } from '../../src/render/palette.ts';
import { markPaint, THEME } from '../../src/render/theme.ts';
import { decode, difference, extent, is, play } from './pixels.ts';

const VIEW = { rows: [], length: 5, language: 'en', colours: 'normal' };
const keys = (rows, language = 'en', colours = 'normal') =>
  keyboard(rows, language, colours, 0).map((key) => key.sprite);
const row = (letter, ...marks) => marks.map((mark) => ({ letter, mark }));

describe('drawBoard', () => {
  it.each([4, 5, 6, 7, 8])('centres six empty rows of %i', (length) => {
    const image = decode(drawBoard({ ...VIEW, length }));
    const isBorder = is(THEME.slate);
    const { left, right, top } = extent(image, (pixel, _, y) => y < 100 && isBorder(pixel));
    const across = extent(image, (pixel, _, y) => y === top + 30 && isBorder(pixel));
    const down = extent(image, (pixel, x) => x === left + 12 && isBorder(pixel));
    const TWO_BORDERS = 6;
    expect([across.count, down.count]).toEqual([length * TWO_BORDERS, 6 * TWO_BORDERS]);
    expect(Math.abs(left + right - image.width)).toBeLessThanOrEqual(1);
  });

  it('names each player under their own row', () => {
    const rows = play('CRANE', 'SLOTH', 'BRINE');
    const named = (...players) => drawBoard({ ...VIEW, rows, players });
    const first = difference(named('Ann', 'Bo'), named('Eve', 'Bo'));
    const second = difference(named('Ann', 'Bo'), named('Ann', 'Eve'));
    const secondRow = extent(
      decode(named('Ann', 'Bo')),
      (pixel, _, y) => y < 400 && is('#6aaa64')(pixel),
    );
    expect(first.count * second.count).toBeGreaterThan(0);
    expect(first.bottom).toBeLessThan(secondRow.top);
    expect(second.top).toBeGreaterThan(secondRow.bottom);
  });
});

describe('keyboard', () => {
  it.each([
    ['en', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'],
    ['nl', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'],
    ['el', 'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ'],
  ])('has one key for each letter of %s', (language, alphabet) => {
    const unused = keys([], language);
    expect(unused).toHaveLength(alphabet.length);
    for (const letter of alphabet) {
      const used = keys([row(letter, 'absent')], language);
      expect(used.filter((key) => !unused.includes(key))).toHaveLength(1);
    }
  });

  it.each([
    [['absent', 'present', 'absent'], 'present'],
    [['correct', 'present', 'absent'], 'correct'],
    [['absent', 'present', 'correct'], 'correct'],
  ])('shows %j as %s', (marks, best) => {
    const [key] = keys(marks.map((mark) => row('Q', mark)));
    expect(key).toEqual(keys([row('Q', best)])[0]);
    const fill = Buffer.from(`${markColour(best, 'normal').slice(1)}ff`, 'hex').readInt32LE();
    expect(key.colours).toContain(fill);
  });

  it.each(['correct', 'present', 'absent'])('adds a shape to a %s key', (mark) => {
    const [shaped] = keys([row('Q', mark)], 'en', 'shapes');
    expect(shaped).not.toEqual(keys([row('Q', mark)], 'en', 'contrast')[0]);
  });
});

describe('markPaint', () => {
  function luminance(hex) {
    const [red, green, blue] = [...Buffer.from(hex.slice(1), 'hex')].map(
      (value) => ((value / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }

  it.each(['normal', 'contrast'])('gives %s letters the contrast that WCAG asks', (colours) => {
    for (const mark of ['correct', 'present', 'absent']) {
      const { fill, ink } = markPaint(mark, colours);
      const [dark, light] = [luminance(fill), luminance(ink)].sort((a, b) => a - b);
      expect((light + 0.05) / (dark + 0.05)).toBeGreaterThan(4.5);
    }
  });
});
