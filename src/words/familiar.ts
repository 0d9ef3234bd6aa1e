import type { WordLanguage } from '../core/languages/index.ts';
import { foldAll, readWords, streamOfLength } from './data-file.ts';

/** Whether a folded word is one that most speakers of the language know. */
export async function isFamiliar(language: WordLanguage, word: string): Promise<boolean> {
  for await (const words of streamOfLength(language, 'familiar', word.length)) {
    if (foldAll(language, words).includes(word)) return true;
  }
  return false;
}

/** All those words, folded. */
export function familiarWords(language: WordLanguage): ReadonlySet<string> {
  return new Set(readWords(language, 'familiar'));
}
