import { WORD_LANGUAGE, type WordLanguage } from '../languages/index.ts';
import { alphabetOf, capitals, characters, isLetter } from '../letters.ts';

export const CHANCES = 10;

export interface Secret {
  /** A word or phrase as it is written. */
  readonly word: string;
  /** Decides what a letter is: Ñ is one in Spanish, and an N in English. */
  readonly language: WordLanguage;
}

export interface Hangman extends Secret {
  /** Each is one letter, a ligature that stands for two (Œ, Ĳ), or a folded word or phrase. */
  readonly guesses: readonly string[];
}

/** One place on the board. */
export interface Tile {
  /** As it is written, in capitals. */
  readonly sign: string;
  /** The letters that find it: N for Ñ in English, O or E for Œ, and none for a sign. */
  readonly keys: readonly string[];
}

export type HangmanRefusal = 'not-a-guess' | 'other-alphabet' | 'already-tried';
export type HangmanMove = { ok: true; guess: string } | { ok: false; code: HangmanRefusal };

export interface GuessOutcome {
  readonly guess: string;
  /** The places that a letter filled. Zero for a miss and for a whole word. */
  readonly revealed: number;
  readonly missed: boolean;
  readonly solved: boolean;
}

/** Ligatures that only save a typesetter some room. Each of their letters gets a tile. */
const TYPOGRAPHIC = /[ĳĲﬀ-ﬆ]/g;

export function withoutLigatures(text: string): string {
  return text.replace(TYPOGRAPHIC, (ligature) => ligature.normalize('NFKC'));
}

export function tilesOf({ word, language }: Secret): Tile[] {
  return characters(capitals(withoutLigatures(word))).map((sign) => ({
    sign,
    keys: keysOf(sign, language),
  }));
}

/** The letters of a text, without its spaces, digits and punctuation. */
export function lettersOf(text: string): string[] {
  return characters(text).filter(isLetter);
}

/** The runs of letters in a text. */
export function wordsOf(text: string): string[] {
  return text.match(/(?:\p{L}\p{M}*)+/gu) ?? [];
}

/** The letters of the alphabet that a guess tries. A whole word tries none. */
function keysOf(guess: string, language: WordLanguage): string[] {
  return isLetter(guess) ? [...new Set(lettersOf(WORD_LANGUAGE[language].fold(guess)))] : [];
}

export function triedKeys({ guesses, language }: Hangman): string[] {
  return [...new Set(guesses.flatMap((guess) => keysOf(guess, language)))];
}

/** The word as players see it: null for each hidden letter. Digits and signs always show. */
export function blanksOf(game: Hangman): (string | null)[] {
  const isNamed = game.guesses.some((guess) => !isLetter(guess) && spellsSecret(game, guess));
  const tried = triedKeys(game);
  return tilesOf(game).map(({ sign, keys }) =>
    isNamed || keys.length === 0 || keys.some((key) => tried.includes(key)) ? sign : null,
  );
}

export function outcomesOf(game: Hangman): GuessOutcome[] {
  const letters = tilesOf(game).filter(({ keys }) => keys.length > 0);
  const inWord = new Set(letters.flatMap(({ keys }) => keys));
  const tried = new Set<string>();
  const countShown = (): number =>
    letters.filter(({ keys }) => keys.some((key) => tried.has(key))).length;

  return game.guesses.map((guess, turn) => {
    const shownBefore = countShown();
    const fresh = keysOf(guess, game.language).filter((key) => !tried.has(key));
    for (const key of fresh) tried.add(key);
    const shown = countShown();
    const isLast = turn === game.guesses.length - 1;
    const solved = isLast && (shown === letters.length || spellsSecret(game, guess));
    const missed = !solved && !fresh.some((key) => inWord.has(key));
    return { guess, revealed: shown - shownBefore, missed, solved };
  });
}

export function missesOf(game: Hangman): string[] {
  return outcomesOf(game).flatMap(({ guess, missed }) => (missed ? [guess] : []));
}

export function isSolved(game: Hangman): boolean {
  return !blanksOf(game).includes(null);
}

export function isFinished(game: Hangman): boolean {
  return isSolved(game) || missesOf(game).length >= CHANCES;
}

/** Checks a letter, or a word of any length, and gives it in the form that a game keeps. */
export function checkLetterOrWord(game: Hangman, typed: string): HangmanMove {
  const { language, guesses } = game;
  const folded = WORD_LANGUAGE[language].fold(typed);
  if (alphabetOf(folded) !== alphabetOf(game.word)) return { ok: false, code: 'other-alphabet' };
  if (!isLetter(typed)) {
    const isRepeat = guesses.some((guess) => spellsSecret({ word: guess, language }, typed));
    return isRepeat ? { ok: false, code: 'already-tried' } : { ok: true, guess: folded };
  }

  const tried = triedKeys(game);
  const [first, second] = keysOf(typed, language).filter((key) => !tried.includes(key));
  if (first === undefined) return { ok: false, code: 'already-tried' };
  return { ok: true, guess: second === undefined ? first : capitals(typed) };
}

/** Whether a guess has the letters and the digits of the secret. */
export function spellsSecret({ word, language }: Secret, guess: string): boolean {
  const spelling = (text: string): string =>
    WORD_LANGUAGE[language].fold(text).replace(/[^\p{L}\p{M}\p{N}]/gu, '');
  return spelling(guess) === spelling(word);
}
