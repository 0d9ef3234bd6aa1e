import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  bucketsOf,
  canBeLost,
  gridOf,
  pointsOf,
  rankOf,
  readActivityRecap,
} from '../../../src/core/dailies/index.ts';
import { readCases, readResults } from './cases.ts';

const SCRAPS = [
  ...'🟩🟨🟥🟦🟪⬛⬜🔵🟡💡⭐🔟🌎\n #*?09:/\\',
  ...['4️⃣', '🟩🟩🟩🟩🟩\n', '🟨🟨🟨🟨\n', '> ', '>>> ', '||', '**', '/6', '999999', '\ud83d'],
];

/** Sample messages with a few pieces cut out, and scraps or other samples put in. */
function mangled(texts) {
  const scrap = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...SCRAPS) },
    fc.constantFrom(...texts),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(120), fc.nat(3), scrap), { minLength: 1, maxLength: 4 });
  return fc.tuple(fc.constantFrom(...texts), edits).map(([sample, changes]) =>
    changes.reduce((text, [at, cut, put]) => {
      const place = at % (text.length + 1);
      return text.slice(0, place) + put + text.slice(place + cut);
    }, sample),
  );
}

const textsOf = (...files) => files.flatMap(readCases).map((sample) => sample.text);

function expectSound(result) {
  const { game, day, won, score, points, detail } = result;
  const { scoring } = game;
  expect(Math.abs(day)).toBeLessThan(2 ** 31);
  expect(Number.isInteger(day)).toBe(true);
  expect(points).toBe(pointsOf(result));
  expect(won || canBeLost(game)).toBe(true);
  if (won) {
    expect(Number.isInteger(rankOf(result))).toBe(true);
    const { best, worst } = bucketsOf(game).find((bucket) => bucket.points === points);
    const sign = scoring.better === 'lower' ? 1 : -1;
    expect(sign * (score - best)).toBeGreaterThan(-1);
    expect(sign * (score - (worst ?? score))).toBeLessThanOrEqual(0);
  }
  // What is stored is code letters and digits, never the text of the chat.
  expect(detail.grid).toMatch(/^[a-z\d -]{0,1000}$/);
  expect(detail.emoji ?? '').not.toMatch(/[a-z]/i);
  expect(gridOf(result).every((row) => row.length > 0)).toBe(true);
}

describe('mangled messages', () => {
  it('give sound results or a refusal', () => {
    const games = new Set();
    fc.assert(
      fc.property(mangled(textsOf('games', 'more-games', 'shares')), (text) => {
        for (const result of readResults(text).results ?? []) {
          expectSound(result);
          games.add(result.game);
        }
      }),
      { numRuns: 5000, seed: 1 },
    );
    expect(games.size).toBeGreaterThanOrEqual(30);
  }, 60_000);

  it("give only named players and possible scores from the Activity's recap", () => {
    fc.assert(
      fc.property(mangled(textsOf('recaps')), (text) => {
        for (const { user, name, guesses } of readActivityRecap(text).entries) {
          expect(user ?? name).toBeTruthy();
          expect([null, 1, 2, 3, 4, 5, 6]).toContain(guesses);
        }
      }),
      { numRuns: 2000 },
    );
  });
});
