import { existsSync, readFileSync } from 'node:fs';
import { WORD_LANGUAGE, type WordLanguage } from '../../src/core/languages/index.ts';

/** What a language's sources give, before the lists that were written for this project apply. */
export interface Vocabulary {
  /** Every dictionary word in every form, as written. Of those that fold alike, the first is shown. */
  written: readonly string[];
  /** The common, uninflected words that no published list objects to. */
  candidates: readonly string[];
  /** From 0 for a word that hardly anybody uses to 1 for one that everybody knows. */
  commonness(word: string): number;
  isBaseForm(word: string): boolean;
  /** The notices that the sources ask to be kept with every copy. A path may start in node_modules. */
  notices: readonly string[];
}

/** The spelling that sources are compared in: folded and lower case, with σ for a final sigma too. */
export function spelling(word: string, language: WordLanguage): string {
  return WORD_LANGUAGE[language].fold(word).toLowerCase().replaceAll('ς', 'σ');
}

/** A dictionary's single words, less the names: those have a capital. */
export function commonWords(entries: readonly string[]): string[] {
  return entries.filter((entry) => /^\p{Ll}{1,14}$/u.test(entry));
}

export function commonSpellings(entries: readonly string[], language: WordLanguage): Set<string> {
  return new Set(commonWords(entries).map((word) => spelling(word, language)));
}

/** Where two words differ only in an accent, as resume and résumé do, the plain one is commoner. */
export function unaccentedFirst(words: readonly string[]): string[] {
  const isPlain = (word: string): boolean => word === word.normalize('NFD');
  return [...words.filter(isPlain), ...words.filter((word) => !isPlain(word))];
}

export function lines(text: string | Buffer): string[] {
  return text.toString().match(/.+/g) ?? [];
}

export function npmFile(path: string): Buffer {
  return readFileSync(new URL(`node_modules/${path}`, import.meta.url));
}

export function npmJson<Shape = string[]>(path: string): Shape {
  return JSON.parse(npmFile(path).toString());
}

export function debianFile(debianPackage: string, path: string): Buffer {
  if (!existsSync(path)) throw new Error(`${path} is missing: apt-get install ${debianPackage}`);
  return readFileSync(path);
}

export function stopwords(language: WordLanguage): string[] {
  return npmJson<Record<WordLanguage, string[]>>('stopwords-iso/stopwords-iso.json')[language];
}
