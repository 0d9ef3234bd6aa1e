import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  blanksOf,
  CHANCES,
  checkLetterOrWord,
  isFinished,
  isSolved,
  missesOf,
  outcomesOf,
} from '../../../src/core/hangman/rules.ts';

const game = (word, guesses = '') => ({
  word,
  language: 'en',
  guesses: guesses.match(/\S+/g) ?? [],
});
const shown = (state) =>
  blanksOf(state)
    .map((letter) => letter ?? '_')
    .join('');

describe('the board', () => {
  it.each([
    ['BANANA', '', '______', [], false],
    ['BANANA', 'A X CHERRY', '_A_A_A', ['X', 'CHERRY'], false],
    ['BANANA', 'BAN', '______', ['BAN'], false],
    ['BANANA', 'N A B', 'BANANA', [], true],
    ['BANANA', 'X BANANA', 'BANANA', ['X'], true],
    ["JACK-O'-LANTERN PIE", 'E', "____-_'-____E__ __E", [], false],
    ['ICE CREAM', 'ICECREAM', 'ICE CREAM', [], true],
    ['Up 3', 'UP2', '__ 3', ['UP2'], false],
    ['λόγος', 'Ο Σ', '_Ο_ΟΣ', [], false],
    ['Piñata', 'N', '__Ñ___', [], false],
    ['bœuf', 'O E', '_Œ__', [], false],
    ['bœuf', 'E B U F', 'BŒUF', [], true],
    ['Straße', 'S', 'S___ß_', [], false],
    ['Łøž', 'L O Z', 'ŁØŽ', [], true],
    ['чай', 'И', '___', ['И'], false],
    ['Ĳs', 'Ĳ', 'IJ_', [], false],
    ['vis', 'Ĳ', '_I_', [], false],
    ['kat', 'Ĳ', '___', ['Ĳ'], false],
  ])('of %s after "%s" is %s', (word, guesses, blanks, misses, solved) => {
    const state = game(word, guesses);
    expect([shown(state), missesOf(state), isSolved(state)]).toEqual([blanks, misses, solved]);
  });

  it('is finished by the tenth miss', () => {
    expect(isFinished(game('ZOO', 'A B C D E F G H I O'))).toBe(false);
    expect(isFinished(game('ZOO', 'A B C D E F G H I O ZAP'))).toBe(true);
  });
});

it.each([
  ['es', 'feliz año', 'n ñ', '_____ _Ñ_', ['N']],
  ['es', 'canción', 'o ñ', '_____Ó_', ['Ñ']],
  ['de', 'schön', 'o schon ö', '___Ö_', ['O', 'SCHON']],
  ['de', 'Größe', 'grösse', 'GRÖßE', []],
  ['fr', 'sœur', 'œ', '_Œ__', []],
  ['pt', 'coração', 'c a', 'C__AÇÃ_', []],
])('in %s, %s after "%s" shows %s', (language, word, typed, blanks, misses) => {
  const state = { word, language, guesses: [] };
  for (const text of typed.split(' ')) state.guesses.push(checkLetterOrWord(state, text).guess);
  expect([shown(state), missesOf(state)]).toEqual([blanks, misses]);
});

describe('checkLetterOrWord', () => {
  it.each([
    ['BANANA', 'n', 'N'],
    ['BANANA', 'É', 'E'],
    ['BANANA', 'fig', 'FIG'],
    ['ΛΟΓΟΣ', 'ς', 'Σ'],
    ['ΛΟΓΟΣ', 'ό', 'Ο'],
  ])('against %s takes %j as %s', (word, typed, guess) => {
    expect(checkLetterOrWord(game(word), typed)).toEqual({ ok: true, guess });
  });

  it.each([
    ['BANANA', '', 'α', 'other-alphabet'],
    ['ΛΟΓΟΣ', '', 'o', 'other-alphabet'],
    ['BANANA', 'A', 'á', 'already-tried'],
    ['BANANA', 'X', 'x', 'already-tried'],
    ['BANANA', 'CHERRY', 'Cherry', 'already-tried'],
  ])('against %s after "%s" refuses %j as %s', (word, guesses, typed, code) => {
    expect(checkLetterOrWord(game(word, guesses), typed)).toEqual({ ok: false, code });
  });
});

describe('a round', () => {
  it('credits each guess with what it did', () => {
    expect(outcomesOf(game('BANANA', 'A X BANANA'))).toEqual([
      { guess: 'A', revealed: 3, missed: false, solved: false },
      { guess: 'X', revealed: 0, missed: true, solved: false },
      { guess: 'BANANA', revealed: 0, missed: false, solved: true },
    ]);
  });

  it('ends once, won or lost, in any order of letters, and shows only what was guessed', () => {
    const alphabet = [...'ABCDEFGHIJKLMN'];
    const anyWord = fc.string({ unit: fc.constantFrom(...alphabet), minLength: 2 });
    const anyOrder = fc.shuffledSubarray([...alphabet, ...alphabet], { minLength: 28 });
    fc.assert(
      fc.property(anyWord, anyOrder, (word, order) => {
        const state = game(word);
        for (const letter of order) {
          if (isFinished(state)) break;
          const move = checkLetterOrWord(state, letter.toLowerCase());
          if (move.ok) state.guesses.push(move.guess);
          const known = (other) => (state.guesses.includes(other) ? other : '_');
          expect(shown(state)).toBe(word.replace(/./g, known));
        }
        const outcomes = outcomesOf(state);
        const misses = outcomes.filter((outcome) => outcome.missed).length;
        expect(misses).toBeLessThanOrEqual(CHANCES);
        expect(isSolved(state)).toBe(misses < CHANCES);
        expect(outcomes.filter((outcome) => outcome.solved)).toHaveLength(isSolved(state) ? 1 : 0);
        expect(outcomes.reduce((sum, { revealed }) => sum + revealed, 0)).toBe(
          shown(state).replaceAll('_', '').length,
        );
      }),
    );
  });
});
