import { LRUCache } from 'lru-cache';
import { meaningUrl, WORD_LANGUAGE, type WordLanguage } from '../core/languages/index.ts';
import {
  type Category,
  type Difficulty,
  lettersByFrequency,
  wordsOfDifficulty,
} from '../core/word-choice.ts';
import { foldAll } from './data-file.ts';
import type { Dictionary } from './dictionary.ts';
import { isFamiliar } from './familiar.ts';
import { answers, hangmanWords, readDictionary, writtenHangmanWords } from './lists.ts';

/** A word or phrase to play. */
export interface Entry {
  /** With its accents, digits and punctuation: `ruïne`, `Toy Story 3`. */
  readonly written: string;
  readonly hint?: string | undefined;
}

interface BuiltInList {
  readonly language: WordLanguage;
  readonly category?: Category | undefined;
  readonly difficulty?: Difficulty | undefined;
}

export interface ServerList {
  readonly guildId: string;
  readonly name: string;
}

/** A list that a server has added. */
export interface OwnList<Item extends Entry = Entry> {
  /** As its manager wrote it, whatever the case that it was asked for in. */
  readonly name: string;
  /** Decides what a letter is. */
  readonly language: WordLanguage;
  readonly entries: readonly Item[];
}

export interface WordleEntry extends Entry {
  /** Folded by the list's language: one letter of its alphabet for each tile. */
  readonly word: string;
}

/** The lengths of a server's own words that a Wordle board has room for. */
export const OWN_WORD_LENGTH = { min: 3, max: 12 };

type FindList = (list: ServerList) => Promise<OwnList | undefined>;

export interface Meaning {
  /** The real spelling, with accents. */
  readonly written: string;
  /** The word's entry in Wiktionary. */
  readonly url: string;
}

/** The lists of each sort that stay in memory. Reading one again takes some milliseconds. */
const KEPT = { max: 16 };
const dictionaries = new LRUCache<string, Promise<Dictionary>>(KEPT);
const answerLists = new LRUCache<string, readonly string[]>(KEPT);
/** Each list as one string, which takes a fraction of the memory of its entries. */
const hangmanLists = new LRUCache<string, string>(KEPT);

/** Every word that the bot knows: the built-in lists, and those that servers have added. */
export class Lexicon {
  readonly #findList: FindList;

  constructor(findList: FindList) {
    this.#findList = findList;
  }

  /** The built-in words that hangman draws from. */
  async entries(list: BuiltInList): Promise<readonly Entry[]> {
    const key = [list.language, list.category, list.difficulty].join();
    const words = kept(hangmanLists, key, () => builtInWords(list).join('\n'));
    return words.split('\n').map((written) => ({ written }));
  }

  ownList(list: ServerList): Promise<OwnList | undefined> {
    return this.#findList(list);
  }

  /** A server's list with only what Wordle can play: single words that its keyboard can spell. */
  async wordleList(list: ServerList): Promise<OwnList<WordleEntry> | undefined> {
    const found = await this.#findList(list);
    if (!found) return undefined;
    const { alphabet } = WORD_LANGUAGE[found.language];
    const playable = new RegExp(`^[${alphabet}]{${OWN_WORD_LENGTH.min},${OWN_WORD_LENGTH.max}}$`);
    const words = foldAll(
      found.language,
      found.entries.map(({ written }) => written),
    );
    const entries = found.entries.map((entry, index) => ({ ...entry, word: words[index] ?? '' }));
    return { ...found, entries: entries.filter(({ word }) => playable.test(word)) };
  }

  /** The folded words that may be a Wordle's answer. */
  async answers(language: WordLanguage, length: number): Promise<readonly string[]> {
    return kept(answerLists, `${language} ${length}`, () => answers(language, length));
  }

  /** The words that may be guessed in a Wordle. */
  dictionary(language: WordLanguage, length: number): Promise<Dictionary> {
    const key = `${language} ${length}`;
    return kept(dictionaries, key, () =>
      readDictionary(language, length).catch((error: unknown) => {
        dictionaries.delete(key);
        throw error;
      }),
    );
  }

  /** Whether a folded word is an everyday one. Nothing is kept, so any language may be asked. */
  isFamiliar(language: WordLanguage, word: string): Promise<boolean> {
    return isFamiliar(language, word);
  }

  /** Of a folded word. One that no list has, such as an old answer, is only put in lower case. */
  async meaning(language: WordLanguage, word: string): Promise<Meaning> {
    const dictionary = await this.dictionary(language, word.length);
    const written = dictionary.spell(word) ?? word.toLowerCase();
    return { written, url: meaningUrl(language, written) };
  }
}

function builtInWords({ language, category, difficulty }: BuiltInList): string[] {
  const words = writtenHangmanWords(language, category);
  if (!difficulty) return words;
  return wordsOfDifficulty(words, lettersByFrequency(hangmanWords(language)), difficulty);
}

function kept<Value extends object | string>(
  cache: LRUCache<string, Value>,
  key: string,
  read: () => Value,
): Value {
  const value = cache.get(key) ?? read();
  cache.set(key, value);
  return value;
}
