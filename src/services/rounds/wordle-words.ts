import type { WordLanguage } from '../../core/languages/index.ts';
import { pickFresh } from '../../core/word-choice.ts';
import { DAILY_LENGTH, isDictionaryLength } from '../../core/wordle/rules.ts';
import { recentWords } from '../../store/rounds.ts';
import { loadServer } from '../../store/servers.ts';
import { drawEntry } from '../../words/draw.ts';
import type { Lexicon, WordleEntry } from '../../words/lexicon.ts';
import type { Services } from '../services.ts';

/** Which words a starter asks for. An own list has its own language, and by default any length. */
export interface WordChoice {
  readonly language: WordLanguage;
  readonly length?: number | undefined;
  readonly list?: string | undefined;
}

export interface DrawnWord extends WordleEntry {
  readonly language: WordLanguage;
  /** The own list that it is from, as its manager named it. */
  readonly list: string | undefined;
  /** How many words there were to draw from. */
  readonly outOf: number;
}

export type NoWord = 'no-list' | 'no-words' | 'length-needs-list';

/** A word for a channel's Wordle: one that it has not had lately, or else the one longest ago. */
export async function drawWordle(
  { db, lexicon, random }: Services & { lexicon: Lexicon },
  { guildId, channelId }: { guildId: string; channelId: string },
  { language, length, list: name }: WordChoice,
): Promise<DrawnWord | NoWord> {
  const recent = await recentWords(db, channelId);
  if (name === undefined) {
    if (!isDictionaryLength(length ?? DAILY_LENGTH)) return 'length-needs-list';
    const words = await lexicon.answers(language, length ?? DAILY_LENGTH);
    const word = pickFresh(words, recent, random);
    const { written } = await lexicon.meaning(language, word);
    return { word, written, language, list: undefined, outOf: words.length };
  }

  const list = await lexicon.wordleList({ guildId, name });
  if (!list) return 'no-list';
  const server = await loadServer(db, guildId);
  const entry = drawEntry(list, { length, recent, server, random });
  return entry ? { ...entry, language: list.language, list: list.name } : 'no-words';
}
