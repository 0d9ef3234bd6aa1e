import { languagesInPlay, WORD_LANGUAGE, type WordLanguage } from '../core/languages/index.ts';
import { readWords } from './data-file.ts';

const WORD = /\p{L}+/gu;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** Three or more single letters in a row, as in `d a r n`. */
const SPELT_OUT = /(?<!\S)\S(?: \S){2,}(?!\S)/gu;
const PHRASE_LENGTHS = [1, 2, 3];

const loaded = new Map<string, ReadonlySet<string>>();

/**
 * Whether `text`, in a game of `language`, holds an obscenity or a slur of a language in play.
 * Only whole words and listed phrases count, so that cockpit passes, and so does `who reads`.
 */
export function isOffensive(
  text: string,
  language: WordLanguage,
  serverLanguage?: WordLanguage | null,
): boolean {
  // NFKC turns full-width and other decorative letters into plain ones.
  const plain = text.normalize('NFKC').replace(INVISIBLE, '');
  return languagesInPlay(language, serverLanguage).some((listedIn) =>
    offendIn(language, phrasesIn(WORD_LANGUAGE[listedIn].fold(plain)), listedIn),
  );
}

/** A quicker test, for one folded word. */
export function isOffensiveWord(word: string, language: WordLanguage): boolean {
  return languagesInPlay(language).some((listedIn) => offendIn(language, [word], listedIn));
}

/** The game's own language has the last word: retard is French for a delay. */
function offendIn(language: WordLanguage, phrases: string[], listedIn: WordLanguage): boolean {
  const offensive = entries(listedIn, 'offensive');
  return phrases.some(
    (phrase) => offensive.has(phrase) && !entries(language, 'harmless').has(phrase),
  );
}

/** Each word alone and with the one or two that follow it, and each that is spelt out. */
function phrasesIn(text: string): string[] {
  const words = text.match(WORD) ?? [];
  const speltOut = (words.join(' ').match(SPELT_OUT) ?? []).map((run) => run.replaceAll(' ', ''));
  const runs = words.flatMap((_, start) =>
    PHRASE_LENGTHS.map((length) => words.slice(start, start + length).join(' ')),
  );
  return [...runs, ...speltOut];
}

function entries(language: WordLanguage, list: 'offensive' | 'harmless'): ReadonlySet<string> {
  const key = `${language} ${list}`;
  const words = loaded.get(key) ?? new Set(readWords(language, list, /.+/g));
  loaded.set(key, words);
  return words;
}
