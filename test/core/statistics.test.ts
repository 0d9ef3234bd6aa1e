import fc from 'fast-check';
import { expect, test } from 'vitest';
import { leaders, withPlaces } from '../../src/core/standings.ts';
import { statisticsOf } from '../../src/core/statistics.ts';

/** One sign a day, ending today: a digit is a win, X a loss, and a dot a missed day. */
const statistics = (history) =>
  statisticsOf(
    [...history].flatMap((sign, day) =>
      sign === '.' ? [] : [{ day, guesses: Number(sign) || null }],
    ),
    history.length - 1,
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

test('losses count as played but not toward the average', () => {
  expect(statistics('1X66')).toMatchObject({
    played: 4,
    wins: 3,
    average: 13 / 3,
    distribution: [1, 0, 0, 0, 0, 2],
  });
  expect(statistics('X').average).toBeNull();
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

test('nobody leads with no points', () => {
  expect(leaders([{ points: 0 }, { points: 0 }])).toEqual([]);
});
