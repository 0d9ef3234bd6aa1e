import { foldTo } from '../letters.ts';

/** All that the code knows about a language. Its words are in data/, and its texts in i18n/. */
export interface Language<Words = ReadonlySet<string>> {
  /** The language's name for itself, which reads the same whoever is looking. */
  readonly name: string;
  /** The Discord locales whose users speak it. */
  readonly locales: readonly string[];
  /** Its letters in alphabetical order. One with an accent is a letter of its own. */
  readonly alphabet: string;
  /** The letters beyond the plain ones that its words are written with, in lower case. */
  readonly accents: string;
  /** The pairs that people type as one letter, each as its ligature. */
  readonly digraphs: readonly string[];
  /** The alphabet again, as the rows of the language's usual keyboard. */
  readonly keyboard: readonly string[];
  /** The address of its Wiktionary's pages, up to the word. */
  readonly wiktionary: string;
  /** What people say about a game, as opposed to playing it. */
  readonly remarks: Words;
  /** Matches a whole folded laugh or sigh, of any length. */
  readonly laughs: RegExp;
  /** What people lead up to an answer with, or tag on to it. `it's` arrives as `it` and `s`. */
  readonly fillers: Words;
  /** How players type the sign in `rock & roll`. */
  readonly and: Words;
  /** The words for 0 to 20, in order. */
  readonly numbers: Words;
  /** What an inflection adds to a word, so that a hint which holds one still gives it away. */
  readonly endings: Words;
  /** What a word list calls its column of words, and its column of hints. */
  readonly wordHeadings: Words;
  readonly hintHeadings: Words;
  /** Gives the spelling that games compare, which may be longer: ß is SS. */
  fold(text: string): string;
}

export const LATIN = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
export const QWERTY = ['QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM'];

/** Takes each set of words as one text in real spelling, and folds it. */
export function language(written: Omit<Language<string>, 'fold'>): Language {
  const fold = foldTo(written.alphabet);
  const folded = (words: string): Set<string> => new Set(fold(words).split(/\s+/));
  return {
    ...written,
    fold,
    remarks: folded(written.remarks),
    fillers: folded(written.fillers),
    and: folded(written.and),
    numbers: folded(written.numbers),
    endings: folded(written.endings),
    wordHeadings: folded(written.wordHeadings),
    hintHeadings: folded(written.hintHeadings),
  };
}
