import type { WordLanguage } from '../core/languages/index.ts';
import { pickFresh, type Random } from '../core/word-choice.ts';
import type { OwnList, WordleEntry } from './lexicon.ts';
import { isOffensive } from './offensive.ts';

interface Draw {
  /** By default any. */
  readonly length: number | undefined;
  /** Newest first. */
  readonly recent: readonly string[];
  readonly server: { readonly allowOffensive: 0 | 1; readonly language: WordLanguage | null };
  readonly random: Random;
}

/** A word of a server's own list for a Wordle, with how many there were to draw from. */
export function drawEntry(
  { entries, language }: OwnList<WordleEntry>,
  { length, recent, server, random }: Draw,
): (WordleEntry & { readonly outOf: number }) | undefined {
  const fitting = entries.filter(({ word }) => word.length === (length ?? word.length));
  const left = new Map(fitting.map((entry) => [entry.word, entry]));
  // The screen may have been switched on since the list was added. Only drawn words are tested.
  while (left.size > 0) {
    const word = pickFresh([...left.keys()], recent, random);
    const { written, hint } = left.get(word) ?? { written: word };
    const offends = (text = ''): boolean => isOffensive(text, language, server.language);
    if (server.allowOffensive || !(offends(written) || offends(hint))) {
      return { word, written, hint, outOf: left.size };
    }
    left.delete(word);
  }
  return undefined;
}
