import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FULL_MARGIN, marginOf, ratingsOf } from '../../src/core/fair.ts';

const GROUPS = 300;
const REGULARS = [-0.4, -0.2, 0, 0, 0.2, 0.4].map((skill) => ({ skill }));

/** Uniform numbers from a seed (Park and Miller), and bell-shaped ones with a deviation of 1. */
function dice(seed) {
  let state = seed;
  const uniform = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  return { uniform, normal };
}

/**
 * A group plays Wordle. A score is four guesses, plus the puzzle's hardness and luck, less the
 * player's skill, and 7 is a loss. Gives each player's rating, points and average.
 */
function simulate(players, days, { uniform, normal }) {
  const sums = players.map((_, id) => ({ userId: `${id}`, margin: 0, contests: 0, guesses: 0 }));
  for (let day = 0; day < days; day++) {
    const hardness = 0.6 * normal();
    const scores = players.flatMap(({ skill, plays = () => true, always }, id) => {
      const guesses = Math.round(4 + hardness + 0.9 * normal() - skill);
      const isThere = plays({ day, hardness, chance: uniform() });
      return isThere ? { id, guesses: always ?? Math.max(1, Math.min(7, guesses)) } : [];
    });
    const field = scores.map(({ guesses }) => guesses);
    for (const { id, guesses } of scores) {
      sums[id].margin += marginOf(guesses, field);
      sums[id].contests++;
      sums[id].guesses += guesses;
    }
  }
  const { byPlayer } = ratingsOf(sums);
  return sums.map(({ userId, contests, guesses }) => ({
    rating: byPlayer.get(userId),
    points: 7 * contests - guesses,
    average: guesses / contests,
  }));
}

/** Many groups, each with these players among its regulars. */
function groupsWith(players, days) {
  const random = dice(20_270_310);
  return Array.from({ length: GROUPS }, () => simulate([...players, ...REGULARS], days, random));
}

const meanOf = (groups, figureOf) =>
  groups.reduce((sum, group) => sum + Number(figureOf(group)), 0) / groups.length;

describe('in simulated groups', () => {
  test.each([
    [30, 0.9],
    [91, 0.98],
  ])('over %i days, a better player who misses three in ten beats a steady one', (days, share) => {
    const better = { skill: 0.6, plays: ({ day }) => day % 10 >= 3 };
    const groups = groupsWith([better, { skill: 0 }], days);
    expect(meanOf(groups, ([one, steady]) => one.rating > steady.rating)).toBeGreaterThan(share);
    expect(meanOf(groups, ([one, steady]) => one.points > steady.points)).toBeLessThan(0.1);
  });

  test.each([2, 7, 30])('over %i days, one lucky game beats nobody', (days) => {
    const lucky = { skill: 0, always: 1, plays: ({ day }) => day === 0 };
    for (const [one, ...regulars] of groupsWith([lucky], days)) {
      expect(one.rating).toBeUndefined();
      expect(regulars.map(({ rating }) => rating)).not.toContain(undefined);
    }
  });

  test.each([0, 0.3, 0.8])('skipping the hard days does not pay with a skill of %f', (skill) => {
    // The skipper knows how hard each puzzle is, and stays away from the hardest three in ten.
    const skipper = { skill, plays: ({ hardness }) => hardness < 0.31 };
    const groups = groupsWith([skipper, { skill }], 60);
    expect(meanOf(groups, ([one, twin]) => one.average < twin.average)).toBeGreaterThan(0.9);
    // Half a point is within the noise of so many groups.
    expect(meanOf(groups, ([one, twin]) => one.rating - twin.rating)).toBeLessThan(0.5);
  });
});

test.each([
  ['the best of three', 2, [2, 4, 5], FULL_MARGIN],
  ['the worst of two', 5, [2, 5], -FULL_MARGIN],
  ['level with one and ahead of one', 3, [3, 3, 5], FULL_MARGIN / 2],
  ['level with all', 7, [7, 7, 7], 0],
  ['alone', 1, [1], 0],
])('the margin of %s', (_, rank, field, margin) => {
  expect(marginOf(rank, field)).toBe(margin);
});

test('a rating stays between 0 and 100, and the same form over more games lies further out', () => {
  const form = fc.integer({ min: -FULL_MARGIN, max: FULL_MARGIN });
  fc.assert(
    fc.property(form, fc.integer({ min: 10, max: 2000 }), (each, contests) => {
      const after = (games) => ({ userId: `${games}`, margin: each * games, contests: games });
      const [few, many] = ratingsOf([after(contests), after(2 * contests)]).byPlayer.values();
      expect(Math.abs(many - 50)).toBeGreaterThanOrEqual(Math.abs(few - 50));
      expect(Math.abs(many - 50)).toBeLessThanOrEqual(50);
    }),
  );
});
