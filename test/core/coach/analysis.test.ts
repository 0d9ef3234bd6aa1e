import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyse } from '../../../src/core/coach/analysis.ts';
import { checkGuess } from '../../../src/core/wordle/rules.ts';
import { marksOf, score } from '../../../src/core/wordle/scoring.ts';
import { coachVocabulary } from '../../../src/words/coach-vocabulary.ts';
import { answers } from '../../../src/words/lists.ts';
import { isOffensive } from '../../../src/words/offensive.ts';

const WEIGHTS = { BATCH: 100, HATCH: 100, LATCH: 100, MATCH: 100, PATCH: 100 };
const MISSES = ['ZESTY', 'FUZZY', 'QUEUE', 'DIZZY', 'JIFFY'];

function coach(answer, guesses, { hard = false, weights = WEIGHTS } = {}) {
  const familiar = Object.entries(weights).map(([word, weight]) => ({ word, weight }));
  const suggestions = [...Object.keys(weights), 'BLIMP'];
  return analyse({ answer, guesses, hard }, { familiar, suggestions });
}

describe('analyse', () => {
  it('gives top skill and even luck to a game that left nothing to chance', () => {
    const certain = { left: 1, words: ['LATCH'], skill: 99, luck: 50 };
    expect(coach('LATCH', ['BLIMP', 'LATCH'])).toMatchObject([
      // BLIMP itself had a very small chance of winning.
      { ...certain, best: 'BLIMP', verdict: 'best', luck: 49 },
      { ...certain, best: 'LATCH', verdict: 'onlyWord' },
    ]);
  });

  it('tells skill from luck', () => {
    const [hit] = coach('BATCH', ['BATCH']);
    const [miss] = coach('LATCH', ['BATCH']);
    // A hit beats four answers in five and ties with one. A miss ties with four.
    expect([hit.luck, miss.luck]).toEqual([89, 40]);
    // The costs are 9.122 turns for a wasted guess, 7.056 for BATCH and 5 for BLIMP.
    expect([hit.skill, miss.skill]).toEqual([49, 49]);
  });

  it.each([
    ['a probe that tells all apart', 'ZESTY BLIMP', { verdict: 'bestProbe', skill: 99 }],
    ['a guess that rules nothing out', 'ZESTY FUZZY', { verdict: 'wasted', skill: 0, left: 5 }],
    ['a gamble with turns to spare', 'ZESTY BATCH', { verdict: 'toldLess', best: 'BLIMP' }],
    ['a gamble that wins', 'ZESTY LATCH', { verdict: 'luckyWin', best: 'BLIMP' }],
    ['one of two equal words', 'BATCH HATCH PATCH MATCH', { verdict: 'best', best: 'MATCH' }],
    ['a probe with two turns left', `${MISSES.slice(1).join(' ')} BLIMP`, { skill: 99 }],
    ['a probe on the last turn', `${MISSES.join(' ')} BLIMP`, { verdict: 'couldNotWin', skill: 0 }],
    [
      'a gamble on the last turn',
      `${MISSES.join(' ')} BATCH`,
      { verdict: 'lastChance', skill: 99 },
    ],
  ])('judges %s', (_, guesses, step) => {
    expect(coach('LATCH', guesses.split(' ')).at(-1)).toMatchObject(step);
  });

  it.each([
    [60, 'fairTry', 74],
    [5, 'longShot', 9],
  ])('judges a word of weight %i against one of 100 as a %s', (weight, verdict, skill) => {
    const weights = { BATCH: weight, LATCH: 100 };
    expect(coach('LATCH', ['ZESTY', 'BATCH'], { weights })).toMatchObject([
      { words: ['LATCH', 'BATCH'] },
      { best: 'LATCH', verdict, skill },
    ]);
  });

  it.each([
    ['could not win', 'SAUCY', 'FIEND', 'FAULT', { SAUCY: 100, CAULK: 100 }, 'noChance'],
    ['was poor, and left one word', 'MATCH', 'DIZZY', 'MUMMY', WEIGHTS, 'luckyMarks'],
    ['was poor, and left four', 'LATCH', 'DIZZY', 'MUMMY', WEIGHTS, 'toldLess'],
  ])('names the fault of a guess that %s', (_, answer, opener, guess, weights, verdict) => {
    // A player's own guesses count as words that were possible, so the opener rules the guess out.
    expect(coach(answer, [opener, guess], { weights })[1].verdict).toBe(verdict);
  });

  it('holds a hard-mode player to hard-mode guesses only', () => {
    const guesses = ['WATCH', 'MATCH'];
    expect(coach('LATCH', guesses)[1]).toMatchObject({ best: 'BLIMP', skill: 49 });
    expect(coach('LATCH', guesses, { hard: true })[1]).toMatchObject({ best: 'MATCH', skill: 99 });
  });

  it('counts in a rare answer, and expects it no more than a rare guess', () => {
    expect(coach('NATCH', ['BLIMP', 'HATCH', 'RATCH', 'NATCH'])).toMatchObject([
      { words: ['HATCH', 'NATCH', 'RATCH'] },
      { skill: 99 },
      { skill: 99, words: ['NATCH'] },
      { skill: 99 },
    ]);
  });

  it('says only what is true, advises only legal guesses and scores from 0 to 99', () => {
    const word = fc.string({ unit: fc.constantFrom(...'ABCD'), minLength: 4, maxLength: 4 });
    const words = (maxLength) => fc.uniqueArray(word, { minLength: 1, maxLength, size: 'max' });
    const anyWord = { fold: String, has: () => true };
    fc.assert(
      fc.property(
        words(60),
        words(60),
        word,
        words(6),
        fc.boolean(),
        (known, suggestions, answer, tries, hard) => {
          const game = { answer, guesses: [], hard };
          for (const guess of tries)
            if (checkGuess(game, guess, anyWord).ok) game.guesses.push(guess);
          const familiar = known.map((word, index) => ({ word, weight: [100, 3, 30][index % 3] }));

          let fitting = [...new Set([...known, answer, ...game.guesses])];
          const steps = analyse(game, { familiar, suggestions });
          expect(steps.map((step) => step.guess)).toEqual(game.guesses);
          for (const [turn, step] of steps.entries()) {
            const { guess, left, words, best, skill, luck, verdict } = step;
            const leftBy = (played) => {
              const marks = (secret) => marksOf(score(secret, played)).join();
              return fitting.filter((other) => marks(other) === marks(answer));
            };
            const canWin = fitting.includes(guess);
            const isTrue = {
              toldLess: leftBy(best).length < left,
              luckyMarks: leftBy(best).length >= left,
              noChance: !canWin && fitting.includes(best),
              couldNotWin: !canWin && fitting.includes(best) && turn === 5,
              wasted: !canWin && left === fitting.length,
              bestProbe: !canWin && best === guess,
              onlyWord: canWin && fitting.length === 1,
              luckyWin: guess === answer,
              fairTry: canWin && fitting.includes(best),
              longShot: canWin && fitting.includes(best),
              lastChance: canWin && turn === 5,
              best: best === guess,
              good: skill >= 80,
              slower: skill < 80,
            };
            expect(isTrue[verdict], verdict).toBe(true);
            fitting = leftBy(guess);
            expect(left).toBe(fitting.length);
            expect(words.toSorted()).toEqual(left > 5 ? [] : fitting.toSorted());
            const soFar = { ...game, guesses: game.guesses.slice(0, turn) };
            expect(checkGuess(soFar, best, anyWord)).toEqual({ ok: true, guess: best });
            expect(skill === 99).toBe(best === guess);
            for (const points of [skill, luck]) expect(String(points)).toMatch(/^\d\d?$/);
          }
        },
      ),
      { numRuns: 200, seed: 1 },
    );
  });
});

describe('with the English lists', () => {
  const vocabulary = coachVocabulary('en', 5);
  const play = (answer, guesses) =>
    analyse({ answer, guesses: guesses.split(' '), hard: false }, vocabulary);

  it('finds SOUND as good as any word on the last turn', () => {
    const steps = play('SOUND', 'CRANE DOING FOUND BOUND MOUND SOUND');
    expect(steps[4].words).toEqual(['HOUND', 'POUND', 'SOUND', 'WOUND']);
    expect(steps[5]).toMatchObject({ best: 'SOUND', verdict: 'lastChance', skill: 99 });
  });

  it('credits SPENT where it fits, though it is never the answer here', () => {
    expect(answers('en', 5)).not.toContain('SPENT');
    expect(play('SCENT', 'ADIEU STERN SPENT SCENT').slice(1, 3)).toMatchObject([
      { words: ['SCENT', 'SPENT'] },
      { best: 'SPENT', skill: 99 },
    ]);
  });

  it('suggests only familiar words in ordinary games', () => {
    const weights = new Map(vocabulary.familiar.map(({ word, weight }) => [word, weight]));
    const suggested = answers('en', 5)
      .filter((_, index) => index % 100 === 0)
      .flatMap((answer) => play(answer, 'ADIEU STORY CLAMP'))
      .filter(({ best, guess }) => best !== guess);
    expect(suggested.length).toBeGreaterThan(30);
    expect(suggested.filter(({ best }) => !(weights.get(best) >= 50))).toEqual([]);
  });

  it('knows no offensive word', () => {
    expect(vocabulary.familiar.filter(({ word }) => isOffensive(word, 'en'))).toEqual([]);
  });
});
