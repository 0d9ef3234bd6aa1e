import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BUILT_IN, guessingResult, puzzleDay, shareText } from '../../../src/core/dailies/index.ts';
import { COLOURS } from '../../../src/core/wordle/scoring.ts';
import { readResults } from './cases.ts';

const WIN = Array(5).fill('correct');
const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });
const miss = exactly(fc.constantFrom('correct', 'present', 'absent'), 5).filter((row) =>
  row.some((mark) => mark !== 'correct'),
);
const ownResult = fc
  .record({
    game: fc.constantFrom(...BUILT_IN.games.filter((game) => game.ownLanguage)),
    day: fc.integer({ min: 20_500, max: 99_999 }),
    guesses: fc.constantFrom(null, 1, 2, 3, 4, 5, 6),
    hard: fc.boolean(),
  })
  .chain((header) =>
    exactly(miss, (header.guesses ?? 7) - 1).map((rows) =>
      guessingResult({ ...header, rows: header.guesses ? [...rows, WIN] : rows }),
    ),
  );

describe('shareText', () => {
  it.each([
    ['normal', '🟨⬛⬛🟩⬛\n🟩🟩🟩🟩🟩'],
    ['contrast', '🟦⬛⬛🟧⬛\n🟧🟧🟧🟧🟧'],
    ['shapes', '🟦⬛⬛🟧⬛\n🟧🟧🟧🟧🟧'],
  ])('uses the squares for %s colours', (colours, grid) => {
    const rows = [['present', 'absent', 'absent', 'correct', 'absent'], WIN];
    const day = puzzleDay(BUILT_IN.get('wordhall-en'), 359);
    const result = guessingResult({
      game: BUILT_IN.get('wordhall-en'),
      day,
      guesses: 2,
      hard: true,
      rows,
    });
    expect(shareText(result, colours)).toBe(`Wordhall English 359 2/6*\n\n${grid}`);
  });

  it('is read back, on one line too', () => {
    fc.assert(
      fc.property(ownResult, fc.constantFrom(...COLOURS), (result, colours) => {
        const text = shareText(result, colours);
        expect(readResults(text)).toEqual({ ok: true, results: [result] });
        expect(readResults(text.replaceAll('\n', ' '))).toEqual({ ok: true, results: [result] });
      }),
    );
  });

  it('is read back when several are pasted together', () => {
    const several = fc.uniqueArray(ownResult, { minLength: 2, selector: ({ day }) => day });
    fc.assert(
      fc.property(several, (results) => {
        const text = results.map((result) => shareText(result, 'normal')).join('\n');
        expect(readResults(text)).toEqual({ ok: true, results });
      }),
    );
  });
});
