import type { Random } from '../../core/word-choice.ts';
import { TURNS } from '../../core/wordle/rules.ts';
import { marksOf, score } from '../../core/wordle/scoring.ts';

/**
 * The guesses of someone who knows `words`, and picks at random among those that fit the marks so
 * far. `slips` in ten guesses ignore the marks.
 */
export function guessesAt(
  answer: string,
  words: readonly string[],
  slips: number,
  random: Random,
): string[] {
  const marks = (word: string, guess: string): string => marksOf(score(word, guess)).join();
  const guesses: string[] = [];
  let fitting = [...new Set([...words, answer])];
  while (guesses.length < TURNS && !guesses.includes(answer)) {
    const from = random(10) < slips ? words.filter((word) => !guesses.includes(word)) : fitting;
    const guess = from[random(Math.max(1, from.length))] ?? answer;
    const shown = marks(answer, guess);
    guesses.push(guess);
    fitting = fitting.filter((word) => marks(word, guess) === shown);
  }
  return guesses;
}
