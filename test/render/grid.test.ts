import { setImmediate as nextTurn } from 'node:timers/promises';
import { Resvg } from '@resvg/resvg-js';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { COLOURS } from '../../src/core/wordle/scoring.ts';
import { drawGrid } from '../../src/render/grid.ts';
import { gridSvg } from '../../src/render/grid-svg.ts';
import { markColour } from '../../src/render/palette.ts';
import { THEME } from '../../src/render/theme.ts';
import { tileFace } from '../../src/render/tile-face.ts';
import { colourAt, decode, difference, extent, isNot, play } from './pixels.ts';

const MARKS = ['correct', 'present', 'absent'];
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZΓΔΘΛΞΠΣΦΨΩБДЖЙЩЮЯÑÅßǄ', 'Q̃'];
const STYLE = { letters: true, colours: 'normal', size: 72, spacing: 8 };

const oneTile = (letter, mark, style) => drawGrid([[{ letter, mark }]], { ...STYLE, ...style });

/** The terminal's SVG, with each tile's face in place of its text, drawn by resvg in one go. */
function wholePicture(rows, style) {
  const tiles = rows.flat();
  const svg = [
    ...gridSvg(rows, { rows: rows.length, columns: rows[0].length }, { ...style, letters: false }),
  ]
    .join('')
    .replace(/<rect y="(\d+)" x="(\d+)".*/g, (rect, y, x) => {
      const { letter, mark } = tiles.shift();
      const face = tileFace({
        width: style.size,
        height: style.size,
        letter: style.letters ? { text: letter, fill: 'white' } : undefined,
        shape:
          style.colours === 'shapes'
            ? { mark, fill: mark === 'absent' ? THEME.text : THEME.backdrop }
            : undefined,
      });
      return `${rect}<g transform="translate(${x} ${y})">${face}</g>`;
    });
  return new Resvg(svg.replace(/<style>.*/, ''), { font: { loadSystemFonts: false } })
    .render()
    .asPng();
}

async function expectSamePixels(rows, style) {
  const [ours, whole] = [drawGrid(rows, style), wholePicture(rows, style)];
  // Bytes 16 to 24 of a PNG are its width and height.
  expect(ours.subarray(16, 24)).toEqual(whole.subarray(16, 24));
  // resvg rounds a few pixels on a letter's edge differently, depending on where the letter stands.
  const leeway = style.letters && style.size > 1 ? 8 * rows.flat().length : 0;
  expect(difference(ours, whole).count).toBeLessThanOrEqual(leeway);
  await nextTurn();
}

describe('drawGrid', () => {
  it('has the pixels that resvg gives for the whole SVG', async () => {
    const tile = fc.record({
      letter: fc.constantFrom(...LETTERS),
      mark: fc.constantFrom(...MARKS),
    });
    const rows = fc.integer({ min: 1, max: 6 }).chain((length) =>
      fc.array(fc.array(tile, { minLength: length, maxLength: length }), {
        minLength: 1,
        maxLength: 6,
      }),
    );
    const style = fc.record({
      letters: fc.boolean(),
      colours: fc.constantFrom(...COLOURS),
      size: fc.integer({ min: 1, max: 100 }),
      spacing: fc.integer({ min: 0, max: 12 }),
    });
    await fc.assert(fc.asyncProperty(rows, style, expectSamePixels));
  });

  it.each([
    ['every letter at the default size', 6, 25, {}],
    ['the most tiles', 32, 50, { size: 48, spacing: 2 }],
    ['tiles of one pixel without gaps', 32, 50, { size: 1, spacing: 0 }],
    ['one tile of four million pixels', 1, 1, { size: 2000 }],
    ['large tiles with letters and shapes', 6, 7, { size: 151, colours: 'shapes' }],
    ['large tiles with nothing on them', 3, 1, { size: 300, letters: false }],
    ['gaps far wider than the tiles', 2, 2, { size: 9, spacing: 900 }],
  ])('has those pixels for %s', async (_, columns, lines, style) => {
    const rows = Array.from({ length: lines }, (_, line) =>
      Array.from({ length: columns }, (_, column) => {
        const place = line * columns + column;
        return { letter: LETTERS[place % LETTERS.length], mark: MARKS[place % 3] };
      }),
    );
    await expectSamePixels(rows, { ...STYLE, ...style });
  });

  it.each([
    ['normal', ['#777777', '#6aaa64', '#c9b458']],
    ['contrast', ['#777777', '#f5793a', '#85c0f9']],
    ['shapes', ['#777777', '#f5793a', '#85c0f9']],
  ])('paints %s tiles with transparent gaps', (colours, expected) => {
    const image = decode(drawGrid(play('RADAR', 'KAABA'), { ...STYLE, colours }));
    expect([image.width, image.height]).toEqual([392, 72]);
    expect([0, 80, 160].map((x) => colourAt(image, x, 0))).toEqual(expected);
    expect(extent(image, (pixel) => pixel === 0).count).toBe(4 * 8 * 72);
  });

  it.each([...'AHIJLMOWΓΞΩЖЯßא'])('puts %s in the middle of its tile', (letter) => {
    const ink = extent(decode(oneTile(letter, 'absent')), isNot('#777777'));
    expect(Math.abs(ink.left + ink.right - 72)).toBeLessThanOrEqual(1);
    expect(Math.abs(ink.top + ink.bottom - 72)).toBeLessThanOrEqual(1);
    expect(ink.bottom - ink.top).toBeGreaterThan(24);
  });

  it('keeps an accented letter on the line of a plain one, and its accent clear above it', () => {
    const plain = extent(decode(oneTile('X', 'absent')), isNot('#777777'));
    const accent = difference(oneTile('X', 'absent'), oneTile('X̃', 'absent'));
    expect(accent.count).toBeGreaterThan(30);
    expect(accent.bottom).toBeLessThanOrEqual(plain.top);
  });

  it.each(['Ǆ', 'Ѹ', 'X̃̃̃'])('shrinks %s to stay inside its tile', (letter) => {
    const ink = extent(decode(oneTile(letter, 'absent')), isNot('#777777'));
    expect(ink.count).toBeGreaterThan(0);
    expect(Math.min(ink.left, ink.top, 72 - ink.right, 72 - ink.bottom)).toBeGreaterThan(2);
  });

  it('leaves a tile blank rather than draw a box', () => {
    expect(oneTile('中', 'absent')).toEqual(oneTile('A', 'absent', { letters: false }));
  });

  it('gives each mark its own shape', () => {
    const outlines = MARKS.map((mark) => {
      const image = decode(oneTile('A', mark, { colours: 'shapes', letters: false }));
      return extent(image, isNot(markColour(mark, 'shapes'))).count;
    });
    expect(Math.min(...outlines)).toBeGreaterThan(400);
    expect(new Set(outlines).size).toBe(3);
  });
});
