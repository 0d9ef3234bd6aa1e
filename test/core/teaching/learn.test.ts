import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BUILT_IN, Catalogue, gridOf, puzzleNumber } from '../../../src/core/dailies/index.ts';
import {
  definitionOf,
  gameOfPaste,
  learn,
  learnForm,
  pastesLike,
  readWith,
  untrackedGames,
  untrackedPart,
} from '../../../src/core/teaching/index.ts';
import { talkAbout } from '../dailies/talk.ts';
import { samplesOf, taughtFrom } from './samples.ts';

const UNKNOWN = samplesOf('unknown-games');
const OTHER = samplesOf('other-games');
const KNOWN = samplesOf('games', 'more-games');
const TODAY = 20_773;
const posted = (text, daysAgo = 0) => ({ text, sentDay: TODAY - daysAgo });
const named = (name) => UNKNOWN.find((sample) => sample.name === name);
// A perfect Raddle prints 💯 for its score, so that paste teaches nothing.
const firstOfEach = (samples) =>
  samples.filter(({ name }) => name.endsWith(name.startsWith('raddle') ? ' 2' : ' 1'));

/** Teaches each game from each of its wins in turn, and reads its other pastes with that. */
function tally(samples) {
  const figures = { right: 0, missed: 0, wrong: [] };
  for (const taught of samples.filter((sample) => sample.expect?.won)) {
    const others = samples.filter(
      (other) => other !== taught && other.expect?.game === taught.expect.game,
    );
    const definition = taughtFrom(taught);
    const results = definition ? readWith(definition, others) : [];
    for (const [index, { name, sentDay, expect: wanted }] of others.entries()) {
      const result = results[index];
      if (!result) figures.missed++;
      else if (
        result.won === wanted.won &&
        (!result.won || result.score === wanted.score) &&
        Math.abs(result.day - sentDay) <= 1
      )
        figures.right++;
      else figures.wrong.push(`${name}, taught from ${taught.name}`);
    }
  }
  return figures;
}

describe('a game that is taught from one paste', () => {
  it.each([
    ['unknown games', UNKNOWN, 5 / 6],
    ['other games', OTHER, 5 / 6],
    ['built-in games, in all their forms', KNOWN, 2 / 3],
  ])(
    'reads most pastes of %s, and none wrongly',
    (_, samples, share) => {
      const { right, missed, wrong } = tally(samples);
      expect(wrong).toEqual([]);
      expect(right / (right + missed)).toBeGreaterThanOrEqual(share);
    },
    60_000,
  );

  it.each([
    ['whentaken 1', 'WhenTaken', 'https://whentaken.com', 834, false],
    ['metazooa 1', 'Metazooa', 'https://metazooa.com', 5, true],
    ['guessthegame 1', 'GuessTheGame', 'https://guessthe.game', 3, true],
    ['guessthegame 2', 'GuessTheGame', 'https://guessthe.game', null, true],
    ['fermi 1', 'Fermi', 'https://fermi.gg', 1.18, true],
    ['daily-tens 1', 'DailyTens', 'https://dailytens.com', 8, false],
    ['scrandle 1', 'Scrandle', 'https://scrandle.com', 7, false],
    ['thrice 1', 'Thrice', 'https://thricegame.com', 12, false],
  ])(
    'from %s is %s at %s, with %s as its likeliest score',
    (sample, name, link, value, lowerWins) => {
      const lesson = learn(named(sample));
      expect([lesson.name, lesson.link]).toEqual([name, link]);
      expect(lesson.candidates[0]).toMatchObject({ value, lowerWins });
    },
  );

  it('is read among all the others, with chat around it and beside a built-in game', () => {
    const samples = firstOfEach([...UNKNOWN, ...OTHER]);
    const catalogue = new Catalogue({ taught: samples.map((sample) => taughtFrom(sample)) });
    const wordle = 'Wordle 1,976 1/6\n🟩🟩🟩🟩🟩';
    for (const {
      name,
      text,
      sentDay,
      expect: { game, score },
    } of samples) {
      const read = (message) =>
        catalogue
          .readAnyDay(message, sentDay)
          .results?.map((result) => [result.game.id, result.score]);
      expect(read(`Morning! 2 coffees in ☕\n${text}\n\nwho else got it by 9:15?`), name).toEqual([
        [game, score],
      ]);
      expect(read(`||${text.replaceAll('\n', ' \r\n')}||`), name).toEqual([[game, score]]);
      expect(read(`${wordle}\n\n${text}`), name).toEqual([
        ['wordle', 1],
        [game, score],
      ]);
      expect(read(`${text}\n\n${wordle}`), name).toEqual([
        [game, score],
        ['wordle', 1],
      ]);
    }
  });

  it('numbers its puzzles as the game does', () => {
    for (const taught of firstOfEach(UNKNOWN)) {
      const samples = UNKNOWN.filter((sample) => sample.expect.game === taught.expect.game);
      const numbers = readWith(taughtFrom(taught), samples).map(({ game, day }) =>
        puzzleNumber({ game: game, day: day }),
      );
      expect(numbers).toEqual(samples.map((sample) => sample.expect.number));
    }
  });

  it('keeps its own grid', () => {
    const sample = named('geogrid 2');
    const [{ game, detail }] = readWith(taughtFrom(named('geogrid 1')), [sample]);
    expect(gridOf({ game, detail }).map((row) => row.map(({ emoji }) => emoji).join(''))).toEqual([
      '💎❌🔷',
      '🌈⚡💎',
      '🔷💎❌',
    ]);
  });

  it('stores nothing of the chat around the paste', () => {
    for (const sample of firstOfEach([...UNKNOWN, ...OTHER])) {
      const lead = /^#?\p{Lu}\p{L}.*\n(?:.*\n)*.*http/u.test(sample.text) ? 'secret ' : '';
      const text = `Secret plans with <@100000000000000901>\n${lead}${sample.text}\n\nMy secret is 42 https://example.com/secret/a/b?secret=1`;
      const stored = JSON.stringify(taughtFrom({ ...sample, text }) ?? null);
      expect(stored, sample.name).toContain('heading');
      expect(stored, sample.name).not.toMatch(/secret|10000|abcDEF/i);
    }
  });

  it('never counts talk', () => {
    const samples = firstOfEach([...UNKNOWN, ...OTHER]).filter(({ text }) => text.includes('\n'));
    const catalogue = new Catalogue({ taught: samples.map((sample) => taughtFrom(sample)) }, []);
    fc.assert(
      fc.property(talkAbout(samples), ({ sample, talk }) => {
        expect(catalogue.read(talk, sample.sentDay).results).toBeUndefined();
      }),
      { seed: 1, numRuns: 3000 },
    );
  });

  it.each([
    ['Knots #12 X/6\n🟥🟥🟥🟥🟥🟥', 'Knots #12 2/6\n🟥🟩⬜⬜⬜⬜', 2],
    ['Knots #12 2/6\n🟥🟩⬜⬜⬜⬜', 'Knots #12 💀/6\n🟥🟥🟥🟥🟥🟥', null],
    ['Knots #12 2/6\n🟥🟩⬜⬜⬜⬜', 'Knots #12 1/6\n🟥🟩⬜⬜⬜⬜', undefined],
    [
      'Knots #12\nI got it in 20 guesses\nknots.io',
      'Knots #12\nI gave up on it in 9 guesses\nknots.io',
      null,
    ],
    ['Knots #12 2/6\n🟥🟩⬜⬜⬜⬜', 'Knots #12 6/6\n🟥🟥🟥🟥🟥🟥', null],
    ['Knots #12 2/6\n🟥🟩⬜⬜⬜⬜', 'Knots #12 6/6\n🟥🟥🟥🟥🟥🟩', 6],
    ['Knots #12 2/6\n🟥🟩⬜⬜⬜⬜', 'Knots #12 3/6\n🟥🟥🟥🟥🟥🟥', undefined],
    ['Knots #12\n3 guesses\n🟥🟨🟩', 'Knots #12\n5 guesses\n🟥🟥🟨🟥🟨', null],
    ['Knots #12 2/4\n🟨⬜🟩\n🟩🟩🟩', `Knots #12 4/4${'\n🟨⬜🟩'.repeat(4)}`, null],
    ['Knots #12\nSolved!\nMoves: 20', 'Knots #12\nI gave up.\nMoves: 9', null],
    ['Knots #12\nGame over!\nScore: 200', 'Knots #12\nGame over!\nScore: 90', 90],
    ['Knots #12 Easy\n0:41', 'Knots #12 Hard\n0:41', undefined],
    ['Knots #12 850 points', 'Knots #12 1 050 points', 1050],
    ['Knots\nScore: 355', 'Knots\nScore: 12', 12],
    ['Knots\n🟥🟩⬜⬜', 'Knots\n🟥🟥🟩⬜', 3],
    ['Λεξούλα #12 3/6', 'ΛΕΞΟΎΛΑ #12 4/6', 4],
    ['Knots #12 in 1:02.5', 'Knots #12 in 1m 3s', 63],
  ])('from %j reads %j as %s', (paste, other, score) => {
    const lesson = learn(posted(paste));
    const [result] = readWith(definitionOf(lesson, lesson.candidates[0], { id: 'knots' }), [
      posted(other),
    ]);
    expect(result?.score).toBe(score);
  });

  it.each([
    ['', 'no-name'],
    ['🟩🟩🟩 12', 'no-name'],
    ['Knots #12', 'no-score'],
    ['Did you get Knots #12 in 3 tries?', 'no-score'],
  ])('cannot come from %j: %s', (text, code) => {
    expect(learn(posted(text))).toEqual({ ok: false, code });
  });
});

describe('history', () => {
  const CHAT = [
    'lunch at 12:30?',
    'Room #12 at 5:30',
    'PR #88 has 3 comments',
    'Fermi was hard, 3 tries 😂😂😂',
    'see https://example.com for 5 tips',
    'Happy 30 Ann 🎉🎉🎉',
  ].map((text) => posted(text));
  const HISTORY = [...CHAT, ...UNKNOWN, ...KNOWN.filter((sample) => sample.expect)];

  it('holds the pastes that are like one', () => {
    for (const sample of firstOfEach(UNKNOWN)) {
      const others = UNKNOWN.filter(
        (other) => other !== sample && other.expect.game === sample.expect.game,
      );
      expect(pastesLike(sample, HISTORY).map(({ name }) => name)).toEqual(
        others.map(({ name }) => name),
      );
    }
  });

  it('names the untracked games, and no chat', () => {
    const found = untrackedGames(BUILT_IN, HISTORY).map(
      ({ name, pastes }) => `${name} ${pastes.length}`,
    );
    expect(found.sort()).toEqual(
      [
        'Countryle',
        'DailyTens',
        'Fermi',
        'Geogrid',
        'GuessTheGame',
        'Metazooa',
        'Scrandle',
        'Thrice',
        'WhenTaken',
      ].map((name) => `${name} 3`),
    );
  });

  it('finds a game in a message that holds a tracked one too', () => {
    const sample = named('fermi 1');
    const text = `Wordle 1,976 1/6\n🟩🟩🟩🟩🟩\n\n${sample.text}\nQueens #880\n1:14 👑\nlnkd.in/queens.`;
    expect(learn(untrackedPart(BUILT_IN, { ...sample, text })).name).toBe('Fermi');
  });

  it('mends the name and the numbering of a late paste with chat before it', () => {
    const similar = [1, 2].map((daysAgo) =>
      posted(`Knots #${13 - daysAgo} ${daysAgo}/6\n🟥🟩⬜`, daysAgo),
    );
    const paste = posted('Wow Knots #12 3/6\n🟥🟥🟩');
    const lesson = learn(paste, pastesLike(paste, similar));
    expect([lesson.name, lesson.candidates[0].dayZero]).toEqual(['Knots', '2026-11-03']);
  });
});

describe('a missed paste', () => {
  const paste = posted('Queens (puzzle 930)\nFinished in 1:14\nlnkd.in/queens.');

  it('adds its form to a built-in game', () => {
    expect(BUILT_IN.read(paste.text, TODAY).ok).toBe(false);
    const game = gameOfPaste(BUILT_IN, paste);
    const forms = [learnForm(game, paste).candidates[0].form];
    const mended = new Catalogue({ changes: { [game.id]: { forms } } });
    const { results } = mended.read('Queens (puzzle 931)\nFinished in 0:25', TODAY + 1);
    expect(results).toMatchObject([
      { game: { id: 'queens' }, day: TODAY + 1, score: 25, points: 6 },
    ]);
  });

  it('adds none if its puzzle is old', () => {
    expect(learnForm(BUILT_IN.game('queens'), { ...paste, sentDay: TODAY + 30 })).toEqual({
      ok: false,
      code: 'not-current',
    });
  });
});

it('whatever is learnt from a mangled paste reads that paste as it says', () => {
  const scrap = fc.oneof(
    fc.constantFrom(...'🟩🏆\n #{}|\\/(.-:09\ufffc', '{score}', '4️⃣', '1:02', '.*', 'x/6'),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(150), fc.nat(3), scrap), { minLength: 1, maxLength: 4 });
  let taught = 0;
  fc.assert(
    fc.property(fc.constantFrom(...UNKNOWN, ...OTHER, ...KNOWN), edits, (sample, changes) => {
      const text = changes.reduce(
        (old, [at, cut, put]) =>
          old.slice(0, at % old.length) + put + old.slice((at % old.length) + cut),
        sample.text,
      );
      const paste = { ...sample, text };
      const lesson = learn(paste);
      for (const candidate of lesson.candidates ?? []) {
        const [result] = readWith(definitionOf(lesson, candidate, { id: 'x' }), [paste]);
        expect(result?.score, JSON.stringify(text)).toBe(candidate.value);
        expect(result.detail.emoji ?? '').not.toMatch(/[a-z]/i);
        taught++;
      }
    }),
    { seed: 1, numRuns: 500 },
  );
  expect(taught).toBeGreaterThan(500);
}, 60_000);
