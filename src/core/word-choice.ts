import { characters, foldTo } from './letters.ts';

/** Gives a whole number from 0 up to, but not including, `count`. */
export type Random = (count: number) => number;

export const CATEGORIES = ['animals', 'food', 'travel', 'objects'] as const;
export type Category = (typeof CATEGORIES)[number];

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Up to `size` random items that pass `test`. It tests few, as a list may have thousands. */
export function sample<Item>(
  items: readonly Item[],
  size: number,
  test: (item: Item) => boolean,
  random: Random,
): Item[] {
  const left = [...items];
  const taken: Item[] = [];
  while (left.length > 0 && taken.length < size) {
    taken.push(...left.splice(random(left.length), 1).filter(test));
  }
  return taken;
}

/** Picks a word that is not `recent` (newest first). If all are, it takes the one longest ago. */
export function pickFresh<Item>(
  items: readonly Item[],
  recent: readonly string[],
  random: Random,
  wordOf: (item: Item) => string = String,
): Item {
  const turnsAgo = (item: Item): number => recent.indexOf(wordOf(item));
  const [fresh] = sample(items, 1, (item) => turnsAgo(item) < 0, random);
  return (
    fresh ?? items.reduce((oldest, item) => (turnsAgo(item) > turnsAgo(oldest) ? item : oldest))
  );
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
