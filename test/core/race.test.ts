import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeAttempts, placeTotals } from '../../src/core/race/placings.ts';

const LIMIT = 100_000;
const MISSES = ['BUILT', 'MOIST', 'FUDGY', 'WHOMP', 'SPLIT', 'JUMPY'];

const attempt = (userId, guesses, tookMs) => ({
  userId,
  tookMs,
  game: { answer: 'CRANE', guesses, hard: false },
});
const solved = (userId, turns, tookMs) =>
  attempt(userId, [...MISSES.slice(0, turns - 1), 'CRANE'], tookMs);
const table = (rows) => rows.map(({ userId, place, points }) => [userId, place, points]);

test('fewer guesses win, then the faster, and only a solved word has a place', () => {
  const attempts = [
    attempt('lost', MISSES, 9000),
    attempt('far', ['BUILT'], null),
    attempt('close', ['CRATE'], null),
    solved('quick', 4, 0),
    solved('level', 3, 50_000),
    solved('level too', 3, 50_000),
    solved('slow', 3, LIMIT),
  ];
  expect(table(placeAttempts(attempts, LIMIT))).toEqual([
    ['level', 1, 450],
    ['level too', 1, 450],
    ['slow', 3, 400],
    ['quick', 4, 399],
    ['close', null, 0],
    ['far', null, 0],
    ['lost', null, 0],
  ]);
});

test('a better place never has fewer points', () => {
  const result = fc.tuple(fc.integer({ min: 1, max: 6 }), fc.nat(2 * LIMIT));
  fc.assert(
    fc.property(fc.array(result), (results) => {
      const attempts = results.map(([turns, ms], index) => solved(`${index}`, turns, ms));
      const points = placeAttempts(attempts, LIMIT).map((placing) => placing.points);
      expect(points).toEqual(points.toSorted((a, b) => b - a));
    }),
    { seed: 1 },
  );
});

test('totals add up, time parts equal points, and no points win nothing', () => {
  const words = [
    [solved('a', 2, 10_100), solved('b', 2, 10_000), attempt('c', MISSES, 5)],
    [attempt('b', MISSES, 90_000), solved('late', 1, LIMIT)],
  ];
  expect(table(placeTotals(words.flatMap((word) => placeAttempts(word, LIMIT))))).toEqual([
    ['late', 1, 600],
    ['b', 2, 589],
    ['a', 3, 589],
    ['c', null, 0],
  ]);
});
