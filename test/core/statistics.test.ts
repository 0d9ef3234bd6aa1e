import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUILT_IN, guessingResult } from '../../src/core/dailies/index.ts';
import { withPlaces } from '../../src/core/places.ts';
import { headToHead, statisticsOf } from '../../src/core/statistics.ts';

/** One sign a day, ending today: a digit is a win, X a loss, and a dot a missed day. */
const statistics = (history, today = history.length - 1) =>
  statisticsOf(
    [...history].flatMap((sign, day) =>
      sign === '.'
        ? []
        : [guessingResult({ game: BUILT_IN.get('wordle'), day, guesses: Number(sign) || null })],
    ),
    today,
  );

test.each([
  ['.', 0, 0],
  ['333', 3, 3],
  ['333.', 3, 3],
  ['333..', 0, 3],
  ['333X', 0, 3],
  ['33X4', 1, 2],
  ['33.4', 1, 2],
])('%s has a streak of %i and a best of %i', (history, currentStreak, bestStreak) => {
  expect(statistics(history)).toMatchObject({ currentStreak, bestStreak });
});

test('a loss counts in the average as one worse than the worst win', () => {
  expect(statistics('1X66')).toMatchObject({
    played: 4,
    wins: 3,
    average: 20 / 4,
  });
  expect(statistics('.').average).toBeNull();
});

test.each([
  ['333.4', 3],
  ['333.X', 3],
  ['33334', 5],
  ['3333X', 0],
  ['33..4', 1],
])("%s, ending with tomorrow's puzzle, has a streak of %i", (history, streak) => {
  expect(statistics(history, history.length - 2).currentStreak).toBe(streak);
});

test('head to head, the better raw score wins and two losses draw', () => {
  const pair = (scores, day) =>
    scores.map((guesses) => guessingResult({ game: BUILT_IN.get('wordle'), day, guesses }));
  expect(
    headToHead(
      [
        [2, 3],
        [6, null],
        [null, null],
        [5, 3],
      ].map(pair),
    ),
  ).toMatchObject({
    wins: 2,
    draws: 1,
    losses: 1,
    averages: [5, 5],
  });
});

test('a place is one more than the number of players with more points', () => {
  fc.assert(
    fc.property(fc.array(fc.record({ points: fc.integer({ min: -3, max: 6 }) })), (entries) => {
      const placed = withPlaces(entries);
      expect(placed).toHaveLength(entries.length);
      for (const { place, points } of placed) {
        expect(place).toBe(1 + entries.filter((other) => other.points > points).length);
      }
    }),
  );
});
