import { existsSync, readFileSync } from 'node:fs';
import { fold } from '../../src/core/letters.ts';

/** What a language's sources give, before the lists that were written for this project apply. */
export interface Vocabulary {
  /** Matches a spelling that has only this language's letters. */
  alphabet: RegExp;
  /** Every dictionary word in every form. */
  forms: ReadonlySet<string>;
  /** The common, uninflected words that no published list objects to. */
  candidates: readonly string[];
}

/** The spelling of the data files: folded and lower case, with σ for a final sigma too. */
export function spelling(word: string): string {
  return fold(word).toLowerCase().replaceAll('ς', 'σ');
}

/** The spellings of a dictionary's entries, less the names: those have a capital. */
export function commonSpellings(entries: readonly string[]): Set<string> {
  return new Set(entries.filter((entry) => /^\p{Ll}{1,14}$/u.test(entry)).map(spelling));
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

export function stopwords(language: 'nl' | 'el'): string[] {
  return npmJson<Record<typeof language, string[]>>('stopwords-iso/stopwords-iso.json')[language];
}
