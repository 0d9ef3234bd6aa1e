import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dayOf } from '../../src/core/calendar.ts';
import { BUILT_IN } from '../../src/core/dailies/index.ts';
import { daysOfYear, eachDay, monthsOfYear, yearToReview } from '../../src/core/year/days.ts';
import {
  bestComeback,
  bestMonth,
  closestRivalry,
  hardestDay,
  longestRun,
  pairsOf,
  SHADES,
  shadesOf,
} from '../../src/core/year/facts.ts';

const LOWER = BUILT_IN.get('wordle').scoring;
const HIGHER = { ...LOWER, better: 'higher' };
const sums = (played, average, day = 0) => ({
  day,
  played,
  wins: played,
  averaged: played * average,
});
const usualDays = (count, played = 8) =>
  Array.from({ length: count }, (_, day) => sums(played, 4, day));

test.each([
  [2027, 365],
  [2028, 366],
])('the months of %i cover its %i days', (year, length) => {
  expect(monthsOfYear(year).flatMap(eachDay)).toEqual(eachDay(daysOfYear(year)));
  expect(eachDay(daysOfYear(year))).toHaveLength(length);
});

test.each([
  [[2027, 12, 31], 2027],
  [[2028, 1, 1], 2027],
  [[2028, 1, 31], 2027],
  [[2028, 2, 1], 2028],
])('on %j the year is %i', (date, year) => {
  expect(yearToReview(dayOf(...date))).toBe(year);
});

describe('the hardest day', () => {
  test.each([
    ['the worst average', LOWER, [...usualDays(13), sums(8, 5, 99)], 99],
    [
      'the lowest where more is better',
      HIGHER,
      [...usualDays(13), sums(8, 5, 98), sums(8, 3, 99)],
      99,
    ],
    ['not a thin day', LOWER, [...usualDays(13), sums(3, 7, 98), sums(4, 5, 99)], 99],
    ['not one player alone', LOWER, [...usualDays(13, 2), sums(1, 7, 98), sums(2, 5, 99)], 99],
    ['the better attended of two', LOWER, [...usualDays(13), sums(6, 5, 98), sums(8, 5, 99)], 99],
    ['none among too few days', LOWER, [...usualDays(12), sums(8, 5, 99)], undefined],
    ['none if all were alike', LOWER, usualDays(20), undefined],
  ])('is %s', (_, scoring, days, expected) => {
    expect(hardestDay(scoring, days)?.day).toBe(expected);
  });
});

test('an easier day is never darker, and equal days are alike', () => {
  const averages = fc.array(fc.integer({ min: 1, max: 7 }), { minLength: 1 });
  fc.assert(
    fc.property(averages, (list) => {
      const shades = shadesOf(
        LOWER,
        list.map((average, day) => sums(1, average, day)),
      );
      for (const [day, average] of list.entries()) {
        expect(shades.get(day)).toBeLessThan(SHADES);
        const notHarder = [...list.keys()].filter((other) => list[other] <= average);
        expect(Math.min(...notHarder.map((other) => shades.get(other)))).toBe(shades.get(day));
      }
    }),
    { seed: 1 },
  );
});

test.each([
  [[1, 2, 3, 4], undefined],
  [[1, 2, 4, 5, 6, 7, 8, 10], { first: 4, last: 8 }],
  [[1, 2, 3, 4, 5, 7, 8, 9, 10, 11], { first: 1, last: 5 }],
])('the longest run in %j is %j', (days, run) => {
  expect(longestRun(days)).toEqual(run);
});

test('the best month needs games of its own, and months to be better than', () => {
  const months = [sums(10, 4), sums(9, 2), sums(20, 3), sums(10, 5)];
  expect(bestMonth(LOWER, months)).toBe(2);
  expect(bestMonth(HIGHER, months)).toBe(3);
  expect(bestMonth(LOWER, months.slice(1))).toBeUndefined();
});

describe('the closest rivalry', () => {
  function pair(name, won, lost, drawn = 0) {
    const ranks = [...Array(won).fill(1), ...Array(lost).fill(3), ...Array(drawn).fill(2)];
    const rival = { userId: 'rival', ranks: new Map(ranks.map((_, day) => [day, 2])) };
    return [{ userId: name, ranks: new Map([...ranks.entries(), [999, 1]]) }, rival];
  }

  test('is a long one before a short one', () => {
    expect(closestRivalry([pair('short', 6, 6), pair('long', 101, 99, 7)])).toEqual({
      userIds: ['long', 'rival'],
      wins: [101, 99],
      draws: 7,
    });
  });

  test('is neither one-sided nor made of draws', () => {
    expect(closestRivalry([pair('rout', 70, 30), pair('draws', 5, 4, 200)])).toBeUndefined();
  });

  test('is looked for in every pair', () => {
    expect(pairsOf([...'abc']).map((two) => two.join(''))).toEqual(['ab', 'ac', 'bc']);
  });
});

describe('the best comeback', () => {
  const player = (userId, points, played = [30, 60, 90]) => ({ userId, points, played });
  const others = [player('a', [90, 180, 270]), player('b', [80, 160, 240])];

  test('starts from the last month at the bottom', () => {
    expect(bestComeback([...others, player('c', [70, 150, 280])])).toEqual({
      userId: 'c',
      places: [3, 3, 1],
      month: 1,
      from: 3,
      to: 1,
    });
  });

  test.each([
    ['joining late', player('c', [0, 60, 280], [0, 10, 50])],
    ['one place', player('c', [70, 150, 250])],
  ])('is not %s', (_, climber) => {
    expect(bestComeback([...others, climber])).toBeUndefined();
  });
});
