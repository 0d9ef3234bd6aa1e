import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DAY } from '../../../src/core/calendar.ts';
import { BUILT_IN, Catalogue } from '../../../src/core/dailies/index.ts';
import { readCases } from './cases.ts';
import { talkAbout } from './talk.ts';

const TODAY = Date.parse('2026-11-16') / DAY;
const WORDLE = 'Wordle 1,976 2/6\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩';
const KNOTS = {
  id: 'knots',
  name: 'Knots',
  dayZero: '2026-11-04',
  scoring: {
    unit: 'points',
    better: 'higher',
    best: 0,
    bands: [],
    loss: 0,
    decimals: true,
    byPlacing: true,
  },
  forms: [{ heading: 'Knots #{number}', score: 'Score: {score}' }],
};

function brief(catalogue, text) {
  const paste = catalogue.read(text, TODAY);
  return paste.ok
    ? paste.results.map(({ game, score }) => `${game.name} ${score}`).join('; ')
    : paste.code;
}

describe("a server's catalogue", () => {
  const catalogue = new Catalogue({ taught: [KNOTS] });

  it('reads its own games beside the built-in ones, and no other server does', () => {
    const text = `${WORDLE}\nKnots #12\nScore: 7.5`;
    expect(brief(catalogue, text)).toBe('Wordle 2; Knots 7.5');
    expect(brief(BUILT_IN, text)).toBe('Wordle 2');
  });

  it.each([
    ['1,234', 1234],
    ['1.234', 1234],
    ['1\u202f234', 1234],
    ['1’234', 1234],
    ['1,23,456', 123_456],
    ['1.234,5', 1234.5],
    ['1,234.56', 1234.56],
    ['7,5', 7.5],
    ['0.125', 0.125],
    ['-3', -3],
  ])('reads the score %s as %d', (text, score) => {
    expect(brief(catalogue, `Knots #12\nScore: ${text}`)).toBe(`Knots ${score}`);
  });

  it.each([
    ['Knots #3\nScore: 7', 'not-current'],
    ['Mini Knots #12\nScore: 7', 'other-game'],
    ['Knots #12 (Practice)\nScore: 7', 'other-game'],
    ['Knots #12\nScore: 999,999,999', 'bad-score'],
    ['Knots #12\n\nLoops #40\nScore: 7', 'incomplete'],
  ])('refuses %j as %s', (text, code) => {
    expect(brief(catalogue, text)).toBe(code);
  });

  it('renames a game, and switches one off', () => {
    const changed = new Catalogue({
      taught: [KNOTS],
      changes: { knots: { name: 'Ropes' }, wordle: { off: true } },
    });
    expect(brief(changed, `${WORDLE}\nKnots #12\nScore: 7`)).toBe('Ropes 7');
    expect([changed.isOff('wordle'), changed.game('wordle')?.name]).toEqual([true, 'Wordle']);
  });

  it('lets no added form pass a grid that disagrees with its score', () => {
    const forms = [{ heading: 'Wordle {number} {top}/6', emoji: ['🟩'] }];
    const loose = new Catalogue({ changes: { wordle: { forms } } });
    expect(brief(loose, WORDLE.replace('2/6', '1/6'))).toBe('grid-rows');
  });
});

it('has a link for every game that is played elsewhere', () => {
  const unlinked = BUILT_IN.games.filter(
    ({ link, ownLanguage }) => !ownLanguage && !link?.startsWith('https://'),
  );
  expect(unlinked).toEqual([]);
});

it('never takes a sentence around a heading and a score for a full share', () => {
  const samples = ['games', 'more-games', 'shares']
    .flatMap(readCases)
    .filter(
      ({ expect, text }) => expect && !/\?d=|🟩 +\|*🟩|(?:🟩){5}\S*$/u.test(text.split('\n')[0]),
    );
  fc.assert(
    fc.property(talkAbout(samples), ({ talk }) => {
      expect(
        BUILT_IN.readAnyDay(talk, TODAY)
          .results?.filter(({ bare }) => !bare)
          .map(({ game }) => game.id) ?? [],
        talk,
      ).toEqual([]);
    }),
    { seed: 1, numRuns: 6000 },
  );
});
