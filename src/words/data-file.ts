import { createReadStream, readFileSync } from 'node:fs';
import { WORD_LANGUAGE, type WordLanguage } from '../core/languages/index.ts';
import { LIGATURE } from '../core/letters.ts';

const FIRST_COLUMN = /^\S+/gm;
/** Large enough that a list is not long in coming while each turn of the event loop is. */
const PIECES = { encoding: 'utf8', highWaterMark: 2 ** 18 } as const;

/** Where a list is, seen from src/ and from dist/ alike. */
export function dataFile(language: WordLanguage, name: string): URL {
  return new URL(`../../data/${language}/${name}.txt`, import.meta.url);
}

/** What `pattern` finds in a list, as it is written there. */
export function readWritten(
  language: WordLanguage,
  name: string,
  pattern = FIRST_COLUMN,
): string[] {
  return readFileSync(dataFile(language, name), 'utf8').match(pattern) ?? [];
}

/** What `pattern` finds in a list, folded. */
export function readWords(language: WordLanguage, name: string, pattern = FIRST_COLUMN): string[] {
  return foldAll(language, readWritten(language, name, pattern));
}

/** Folds a list in one call, which is several times faster than a call for each word. */
export function foldAll(language: WordLanguage, words: readonly string[]): string[] {
  return words.length > 0 ? WORD_LANGUAGE[language].fold(words.join('\n')).split('\n') : [];
}

/** The lines of a list whose word has `length` letters once it is folded, as they are written. */
export function readOfLength(language: WordLanguage, name: string, length: number): string[] {
  return linesOfLength(language, readFileSync(dataFile(language, name), 'utf8'), length);
}

/**
 * The words of `readOfLength`, a piece of the file at a time. The largest list takes a tenth of a
 * second to go through, and other servers' moves get their turn between two pieces.
 */
export async function* streamOfLength(
  language: WordLanguage,
  name: string,
  length: number,
): AsyncGenerator<string[]> {
  let unfinished = '';
  for await (const piece of createReadStream(dataFile(language, name), PIECES)) {
    const text = unfinished + piece;
    const end = text.lastIndexOf('\n') + 1;
    unfinished = text.slice(end);
    yield linesOfLength(language, text.slice(0, end), length).map(wordOf);
  }
  yield linesOfLength(language, unfinished, length).map(wordOf);
}

function linesOfLength(language: WordLanguage, text: string, length: number): string[] {
  const { fold } = WORD_LANGUAGE[language];
  // Folding a whole list is slow, and only a ligature changes a word's length.
  const candidates = new RegExp(`^(?:\\S{${length}}(?!\\S)|\\S*${LIGATURE.source}).*`, 'gim');
  return (text.match(candidates) ?? []).filter(
    (line) => !LIGATURE.test(line) || fold(wordOf(line)).length === length,
  );
}

/** A line without the tab and label that may follow its word. */
function wordOf(line: string): string {
  const tab = line.indexOf('\t');
  return tab < 0 ? line : line.slice(0, tab);
}
