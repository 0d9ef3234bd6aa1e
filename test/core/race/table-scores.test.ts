import { expect, test } from 'vitest';
import { placeAttempts } from '../../../src/core/race/placings.ts';
import { tableScores } from '../../../src/core/race/table-scores.ts';

/** One sign a player: a digit is a win, X a loss, and a dot someone who is still guessing. */
function pointsOf(signs, wasStopped) {
  const attempts = [...signs].map((sign, index) => {
    const misses = (count) => Array(count).fill('WRONG');
    const guesses = { X: misses(6), '.': misses(1) }[sign] ?? [...misses(sign - 1), 'CRANE'];
    const game = { answer: 'CRANE', guesses, hard: false, gaveUp: false };
    return { userId: `${index}`, game, tookMs: sign === '.' ? null : 1000 + index };
  });
  return tableScores(placeAttempts(attempts, 60_000), wasStopped).map(({ points }) => points);
}

test.each([
  ['alone', '1', false, []],
  ['a known word is worth no more than any win', '1X', false, [4, 0]],
  ['the faster of two', '66', false, [4, 2]],
  ['a field of four', '2345', false, [6, 4, 2, 1]],
  ['the time ran out', '3..', false, [5, 0, 0]],
  ['stopped by the first to finish', '3...', true, []],
  ['stopped with two done', '34..', true, [4, 2]],
])('%s', (_, signs, wasStopped, points) => {
  expect(pointsOf(signs, wasStopped)).toEqual(points);
});
