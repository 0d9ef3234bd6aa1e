import { squashed } from './tokens.ts';

// A game's name goes into markdown, pictures and spreadsheets as it is, so it has no sign that
// means anything there.

export const LONGEST_NAME = 40;
const OTHER_SIGNS = /[^\p{L}\p{M}\p{N} '’&!?.,+()-]/gu;
const BEFORE_FIRST_WORD = /^[^\p{L}\p{N}]+/u;

/** The nearest name that a game may have. Empty if the text has no letter or digit. */
export function safeName(text: string): string {
  const name = text.replace(OTHER_SIGNS, ' ').replace(BEFORE_FIRST_WORD, '').replace(/ +/g, ' ');
  return name
    .slice(0, LONGEST_NAME)
    .replace(/\p{Surrogate}$/u, '')
    .trim();
}

/** Whether a player would take two names for one game's. */
export function isSameName(a: string, b: string): boolean {
  return squashed(a) === squashed(b);
}
