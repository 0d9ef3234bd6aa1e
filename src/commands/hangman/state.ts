import type { Hangman, Secret } from '../../core/hangman/rules.ts';
import type { GroupGame } from '../../core/hangman/turns.ts';
import { gameOf } from '../../core/hangman/turns.ts';
import { languagesInPlay, meaningUrl, type WordLanguage } from '../../core/languages/index.ts';
import type { Category, Difficulty } from '../../core/word-choice.ts';
import type { Round, RoundKind } from '../../store/rounds.ts';
import type { Entry, Meaning } from '../../words/lexicon.ts';

/** What a starter asks for. It carries over to the next word. */
export interface Choices {
  /** The server's, where none was asked for. A list has its own. */
  readonly language?: WordLanguage | undefined;
  readonly category?: Category | undefined;
  readonly difficulty?: Difficulty | undefined;
  /** The name of one of the server's own lists. */
  readonly list?: string | undefined;
  readonly turns?: boolean | undefined;
}

export const MATCH_LENGTHS = { min: 2, max: 20 } as const;

/** Each word of a match is a round of its own. */
export interface Match {
  readonly length: number;
  /** The rounds so far. Scores are worked out from their moves, so the state names nobody. */
  readonly earlier: readonly string[];
}

/** A round before its word is drawn. */
export interface Plan extends Choices {
  readonly match?: Match | undefined;
  /** Whether this is the game channel's own round, which never idles out. */
  readonly staysOpen?: boolean | undefined;
  /** Whether the game channel carries on with these choices. */
  readonly setsChannel?: boolean | undefined;
}

export interface HangmanState extends Plan, Entry {
  /** Whether this word is the first after its list was used up. */
  readonly restartsList?: boolean | undefined;
  /** Whether it was ended, while idle, to make room for a round that someone asked for. */
  readonly gaveWay?: boolean | undefined;
  /** Whether chat has been told which alphabet the word is in. */
  readonly toldAlphabet?: boolean | undefined;
}

export type HangmanRound = Round<HangmanState>;

export const HANGMAN: RoundKind<HangmanState> = 'hangman';

export function choicesOf({ language, category, difficulty, list, turns }: Choices): Choices {
  return { language, category, difficulty, list, turns };
}

export function secretOf({ state, language }: Pick<HangmanRound, 'state' | 'language'>): Secret {
  return { word: state.written, language };
}

export function groupGameOf(round: Pick<HangmanRound, 'state' | 'language' | 'moves'>): GroupGame {
  return { ...secretOf(round), moves: round.moves };
}

export function hangmanOf(round: HangmanRound): Hangman {
  return gameOf(groupGameOf(round));
}

/** The languages that a round's players may write in. */
export function spokenIn(round: Pick<HangmanRound, 'language' | 'boardLanguage'>): WordLanguage[] {
  return languagesInPlay(round.language, round.boardLanguage);
}

export function isBuiltIn({ hosted, state }: HangmanRound): boolean {
  return !hosted && state.list === undefined;
}

/** Of a built-in word that has been shown. */
export function meaningOf(round: HangmanRound): Meaning | undefined {
  if (!isBuiltIn(round) || round.pending) return undefined;
  const { written } = round.state;
  return { written, url: meaningUrl(round.language, written) };
}
