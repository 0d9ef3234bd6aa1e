import { characters, foldTo } from './letters.ts';

/** Gives a whole number from 0 up to, but not including, `count`. */
export type Random = (count: number) => number;

export const CATEGORIES = ['animals', 'food', 'travel', 'objects'] as const;
export type Category = (typeof CATEGORIES)[number];

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Picks a word that is not `recent` (newest first). If all are, it takes the one longest ago. */
export function pickFresh(
  words: readonly string[],
  recent: readonly string[],
  random: Random,
): string {
  const seen = new Set(recent);
  const fresh = words.filter((word) => !seen.has(word));
  const word =
    fresh.length > 0
      ? fresh[random(fresh.length)]
      : [...seen].findLast((old) => words.includes(old));
  if (word === undefined) throw new Error('There are no words to pick from');
  return word;
}

/** The letters of a word list, those found in most words first. */
export function lettersByFrequency(words: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const word of words) {
    for (const letter of new Set(characters(word))) {
      counts.set(letter, (counts.get(letter) ?? 0) + 1);
    }
  }
  return [...counts].sort(([, a], [, b]) => b - a).map(([letter]) => letter);
}

/** The misses of a player who tries letters in `order` until the word is complete. */
export function frequencyMisses(word: string, order: readonly string[]): number {
  const last = order.findLastIndex((letter) => word.includes(letter));
  return order.slice(0, last).filter((letter) => !word.includes(letter)).length;
}

/** The easiest, middle or hardest third of `words`, so that no choice of list leaves it empty. */
export function wordsOfDifficulty(
  words: readonly string[],
  order: readonly string[],
  difficulty: Difficulty,
): string[] {
  const fold = foldTo(order.join(''));
  const third = words.length / DIFFICULTIES.length;
  const start = DIFFICULTIES.indexOf(difficulty) * third;
  return words
    .map((word) => ({ word, misses: frequencyMisses(fold(word), order) }))
    .sort((a, b) => a.misses - b.misses)
    .slice(Math.floor(start), Math.ceil(start + third))
    .map(({ word }) => word);
}
