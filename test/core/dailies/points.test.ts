import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  averagedScore,
  BUILT_IN,
  bucketsOf,
  canBeLost,
  placingPoints,
  pointsOf,
  rankOf,
} from '../../../src/core/dailies/index.ts';
import { rankFor } from '../../../src/core/dailies/model/scoring.ts';
import { MESSAGES } from '../../../src/i18n/messages.ts';
import { bucketLabel, scoreText, unitName } from '../../../src/i18n/scores.ts';

const t = MESSAGES.en;

describe('a score', () => {
  it.each([
    ['wordle', true, 1, 6, '1/6'],
    ['wordle', true, 6, 1, '6/6'],
    ['wordle', false, null, 0, 'X/6'],
    ['connections', true, 0, 6, '0 mistakes'],
    ['connections', true, 3, 3, '3 mistakes'],
    ['connections', false, 4, 0, 'not solved'],
    ['strands', true, 1, 5, '1 hint'],
    ['strands', true, 14, 1, '14 hints'],
    ['mini', true, 30, 6, '0:30'],
    ['mini', true, 31, 5, '0:31'],
    ['pips-hard', true, 4041, 1, '1:07:21'],
    ['octordle', false, 79, 0, 'not solved'],
    ['timeguessr', true, 45_000, 6, '45,000 points'],
    ['timeguessr', true, 44_999, 5, '44,999 points'],
    ['catfishing', true, 3.5, 3, '3.5/10'],
    ['enclose-horse', true, 93, 4, '93%'],
    ['travle', true, 1, 5, '1 extra guess'],
    ['waffle', true, 5, 6, '5 stars'],
    ['waffle', true, 0, 1, '0 stars'],
  ])('in %s, won %s with %s, earns %i and reads %s', (game, won, score, points, text) => {
    expect(pointsOf({ game: BUILT_IN.get(game), won, score })).toBe(points);
    expect(scoreText(t, { game: BUILT_IN.get(game), won, score })).toBe(text);
  });

  it.each(BUILT_IN.games)('ranks as it earns in $id, with a loss last', (game) => {
    const wins = bucketsOf(game).map(({ best }) => ({ game, won: true, score: best }));
    const outcomes = canBeLost(game) ? [...wins, { game, won: false, score: null }] : wins;
    const sign = game.scoring.better === 'lower' ? 1 : -1;
    for (const [index, worse] of outcomes.slice(1).entries()) {
      const better = outcomes[index];
      expect(pointsOf(better)).toBeGreaterThan(pointsOf(worse));
      expect(rankOf(better)).toBeLessThan(rankOf(worse));
      expect(sign * averagedScore(better)).toBeLessThan(sign * averagedScore(worse));
    }
  });
});

describe('a game that goes by placing', () => {
  const scoring = (better) => ({
    unit: 'points',
    better,
    best: 0,
    bands: [],
    loss: 0,
    decimals: true,
    byPlacing: true,
  });
  const outcomes = (scores) => scores.map((score) => ({ won: score !== null, score }));

  it.each([
    [[900], [1]],
    [[null], [0]],
    [
      [9, 5],
      [4, 2],
    ],
    [
      [5, 5],
      [3, 3],
    ],
    [
      [5, null],
      [4, 0],
    ],
    [
      [9, 5, 1],
      [5, 3, 1],
    ],
    [
      [9, 5, 1.5, 1.25],
      [6, 4, 2, 1],
    ],
    [
      [7, 6, 5, 4, 3, 2, 1],
      [6, 5, 4, 3, 2, 1, 1],
    ],
  ])('gives the scores %j the points %j', (scores, points) => {
    expect(placingPoints(scoring('higher'), outcomes(scores))).toEqual(points);
  });

  it('ranks any two scores in order, as 32-bit integers', () => {
    const score = fc.oneof(
      fc.integer({ min: -100_000_000, max: 100_000_000 }).map((thousandths) => thousandths / 1000),
      fc.integer({ min: -800_000_000, max: 800_000_000 }),
    );
    fc.assert(
      fc.property(score, score, (a, b) => {
        const [first, second, loss] = outcomes([a, b, null]).map((one) =>
          rankFor(scoring('lower'), one),
        );
        expect(first | 0).toBe(first);
        expect(Math.sign(first - second)).toBe(Math.sign(a - b));
        expect(first).toBeLessThan(loss);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

it('docs/games.md lists every game with its scale', () => {
  const page = readFileSync(new URL('../../../docs/games.md', import.meta.url), 'utf8');
  const rows = BUILT_IN.games.map((game) => {
    const labels = bucketsOf(game).map((bucket) => bucketLabel(t, game, bucket));
    const scale = Array.from({ length: 6 }, (_, index) => labels[index] ?? '–');
    const { name, link } = game;
    const loss = canBeLost(game) ? 'Lost' : '–';
    return `| ${[link ? `[${name}](${link})` : name, `\`${game.id}\``, unitName(t, game), ...scale, loss].join(' | ')} |`;
  });
  expect(page.match(/^\| [^|]+ \| `[a-z\d-]+` \|.*/gm)).toEqual(rows);
});
