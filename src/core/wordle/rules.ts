import { alphabetOf, characters, isWord } from '../letters.ts';
import { type Row, score } from './scoring.ts';

export const TURNS = 6;
export const DAILY_LENGTH = 5;
export const MIN_LENGTH = 4;
export const MAX_LENGTH = 8;

/** Whether the bot has words of that length. A server's own list may have others. */
export function isDictionaryLength(length: number): boolean {
  return length >= MIN_LENGTH && length <= MAX_LENGTH;
}

/** The answer and the guesses are folded words. Everything else is derived. */
export interface Wordle {
  readonly answer: string;
  readonly guesses: readonly string[];
  readonly hard: boolean;
  readonly gaveUp?: boolean;
}

/** The words that may be guessed, and how their language folds what a player types. */
export interface AcceptedWords {
  fold(typed: string): string;
  has(folded: string): boolean;
}

export type HardModeBreach =
  | { code: 'must-keep'; place: number; letter: string }
  | { code: 'must-contain'; count: number; letter: string };

export type WordleRefusal =
  | { code: 'game-over' | 'not-letters' | 'already-tried' | 'not-in-list' }
  | { code: 'other-alphabet'; greek: boolean }
  | { code: 'length'; got: number; wanted: number }
  | HardModeBreach;

export type WordleMove = { ok: true; guess: string } | { ok: false; refusal: WordleRefusal };

export function rowsOf(game: Wordle): Row[] {
  return game.guesses.map((guess) => score(game.answer, guess));
}

export function isWon(game: Wordle): boolean {
  return game.guesses.at(-1) === game.answer;
}

export function isBegun(game: Wordle): boolean {
  return game.guesses.length > 0 || isOver(game);
}

export function isOver(game: Wordle): boolean {
  return isWon(game) || game.guesses.length >= TURNS || game.gaveUp === true;
}

/** The guesses that a win took, or null for any other game. */
export function guessesToWin(game: Wordle): number | null {
  return isWon(game) ? game.guesses.length : null;
}

export function canSetHard(game: Wordle, hard: boolean): boolean {
  return !isOver(game) && (!hard || game.hard || game.guesses.length === 0);
}

/** Checks what a player typed. The answer is always accepted, whether it is listed or not. */
export function checkGuess(game: Wordle, typed: string, dictionary: AcceptedWords): WordleMove {
  const guess = dictionary.fold(typed.trim());
  const refusal = refusalOf(game, guess, dictionary.has(guess) || guess === game.answer);
  return refusal ? { ok: false, refusal } : { ok: true, guess };
}

/** The first hint of the previous row that `guess` ignores, with places counted from 1. */
export function hardModeBreach(previous: Row, guess: string): HardModeBreach | undefined {
  const letters = characters(guess);
  for (const [index, { letter, mark }] of previous.entries()) {
    if (mark === 'correct' && letters[index] !== letter) {
      return { code: 'must-keep', place: index + 1, letter };
    }
  }
  const found = previous.filter((tile) => tile.mark !== 'absent').map((tile) => tile.letter);
  for (const letter of found) {
    const count = copies(found, letter);
    if (copies(letters, letter) < count) return { code: 'must-contain', count, letter };
  }
  return undefined;
}

function refusalOf(game: Wordle, guess: string, listed: boolean): WordleRefusal | undefined {
  if (isOver(game)) return { code: 'game-over' };
  const alphabet = alphabetOf(game.answer);
  if (isWord(guess) && alphabetOf(guess) !== alphabet) {
    return { code: 'other-alphabet', greek: alphabet === 'greek' };
  }
  const got = characters(guess).length;
  const wanted = characters(game.answer).length;
  if (got !== wanted) return { code: 'length', got, wanted };
  if (!isWord(guess)) return { code: 'not-letters' };
  if (!listed) return { code: 'not-in-list' };
  if (game.guesses.includes(guess)) return { code: 'already-tried' };
  const previous = rowsOf(game).at(-1);
  return game.hard && previous ? hardModeBreach(previous, guess) : undefined;
}

function copies(letters: readonly string[], letter: string): number {
  return letters.filter((other) => other === letter).length;
}
