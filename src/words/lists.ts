import type { WordLanguage } from '../core/languages/index.ts';
import type { Category } from '../core/word-choice.ts';
import { MAX_LENGTH } from '../core/wordle/rules.ts';
import { foldAll, readOfLength, readWritten, streamOfLength } from './data-file.ts';
import { Dictionary } from './dictionary.ts';

// Each call here reads a file. The bot asks the Lexicon instead, which keeps what was read.

/** The known words of one length: every accepted guess or, beyond those, the hangman words. */
export function readDictionary(language: WordLanguage, length: number): Promise<Dictionary> {
  const list = length > MAX_LENGTH ? 'hangman' : 'guesses';
  return Dictionary.from(language, length, streamOfLength(language, list, length));
}

/** The folded words of one length that may be the answer, in alphabetical order. */
export function answers(language: WordLanguage, length: number): readonly string[] {
  return foldAll(language, readOfLength(language, 'answers', length));
}

/** The hangman words of one category, or all of them, as written and in alphabetical order. */
export function writtenHangmanWords(language: WordLanguage, category?: Category): string[] {
  return readWritten(language, 'hangman', category && new RegExp(`^\\S+(?=\\t${category}$)`, 'gm'));
}

/** The same words, folded. */
export function hangmanWords(language: WordLanguage, category?: Category): readonly string[] {
  return foldAll(language, writtenHangmanWords(language, category));
}
