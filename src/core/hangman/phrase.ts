import { WORD_LANGUAGE, type WordLanguage } from '../languages/index.ts';
import { alphabetOf, characters, isLetter } from '../letters.ts';
import { givesAway } from './hints.ts';
import { lettersOf, withoutLigatures } from './rules.ts';

export const MIN_LETTERS = 2;
/** Of a phrase with its spaces, digits and punctuation: what a board has room for. */
export const MAX_CHARACTERS = 80;
export const MAX_HINT_LENGTH = 200;

export type PhraseRefusal =
  | { ok: false; code: 'mixed-alphabets' | 'hint-spoils' | 'too-long' | 'hint-too-long' }
  | { ok: false; code: 'unshowable'; character: string }
  | { ok: false; code: 'too-short'; letters: number };

/** `word` is folded, which tells two entries apart, and `written` is what players see. */
export type CheckedPhrase = { ok: true; word: string; written: string } | PhraseRefusal;

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** Unicode counts these apostrophes as letters, but nobody could guess one. */
const LETTER_APOSTROPHES = /[ʼʻ]/g;
const SHOWN_FROM_THE_START = /^[ \p{N}\p{P}\p{Sm}\p{Sc}^`´°©®™]$/u;
const PILED_ACCENTS = /\p{M}{4}/u;

/** Checks a word or title, and its hint, as a host typed them or a list holds them. */
export function checkPhrase(typed: string, language: WordLanguage, hint = ''): CheckedPhrase {
  const written = tidy(typed);
  const signs = characters(written);
  if (signs.length > MAX_CHARACTERS) return { ok: false, code: 'too-long' };
  const character = signs.find((sign) => !isShowable(sign));
  if (character) return { ok: false, code: 'unshowable', character };

  const word = WORD_LANGUAGE[language].fold(written);
  const letters = lettersOf(written).length;
  if (letters < MIN_LETTERS) return { ok: false, code: 'too-short', letters };
  if (alphabetOf(word) === undefined) return { ok: false, code: 'mixed-alphabets' };
  if (hint.length > MAX_HINT_LENGTH) return { ok: false, code: 'hint-too-long' };
  if (givesAway(hint, { word, language })) return { ok: false, code: 'hint-spoils' };
  return { ok: true, word, written };
}

export function isRightToLeft(word: string): boolean {
  return /[\p{Script=Arabic}\p{Script=Hebrew}]/u.test(word);
}

/** Leaves one character for each place on the board. */
function tidy(typed: string): string {
  return withoutLigatures(typed)
    .replace(INVISIBLE, '')
    .replace(LETTER_APOSTROPHES, '’')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC');
}

function isShowable(sign: string): boolean {
  return isLetter(sign) ? !PILED_ACCENTS.test(sign) : SHOWN_FROM_THE_START.test(sign);
}
