import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  DIFFICULTIES,
  frequencyMisses,
  lettersByFrequency,
  pickFresh,
  wordsOfDifficulty,
} from '../../src/core/word-choice.ts';
import { hangmanWords } from '../../src/words/lists.ts';

test('no word returns until all the others have had their turn', () => {
  fc.assert(
    fc.property(
      fc.uniqueArray(fc.string(), { minLength: 1 }),
      fc.infiniteStream(fc.nat()),
      (words, numbers) => {
        const picked = [];
        for (let turn = 0; turn < 3 * words.length; turn++) {
          const word = pickFresh(words, picked, (count) => numbers.next().value % count);
          expect(picked.slice(0, words.length - 1)).not.toContain(word);
          picked.unshift(word);
        }
      },
    ),
  );
});

test.each([
  ['TEE', 0],
  ['TOE', 1],
  ['ZOO', 3],
])('a player who tries E, T, A, O, Z misses %s %i times', (word, misses) => {
  expect(frequencyMisses(word, [...'ETAOZ'])).toBe(misses);
});

test.each(['en', 'el', 'es', 'de'])(
  'difficulties split the %s words by their misses',
  (language) => {
    const words = hangmanWords(language);
    const order = lettersByFrequency(words);
    const pools = DIFFICULTIES.map((difficulty) => wordsOfDifficulty(words, order, difficulty));
    const [easy, normal, hard] = pools.map((pool) =>
      pool.map((word) => frequencyMisses(word, order)),
    );
    expect(new Set(pools.flat()).size).toBe(words.length);
    expect(Math.max(...easy)).toBeLessThanOrEqual(Math.min(...normal));
    expect(Math.max(...normal)).toBeLessThanOrEqual(Math.min(...hard));
  },
);
