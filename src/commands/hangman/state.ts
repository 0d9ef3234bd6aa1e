import { meaningUrl } from '../../core/languages/index.ts';
import type { Category, Difficulty } from '../../core/word-choice.ts';
import type { Round } from '../../store/rounds.ts';
import type { Meaning } from '../../words/lexicon.ts';

/** What a starter asks for. It carries over to the next word. */
export interface Choices {
  readonly category?: Category | undefined;
  readonly difficulty?: Difficulty | undefined;
  /** The name of one of the server's own lists. */
  readonly list?: string | undefined;
  readonly turns?: boolean | undefined;
}

/** Each word of a match is a round of its own. */
export interface Match {
  readonly length: number;
  /** The rounds so far. Scores are worked out from their moves, so the state names nobody. */
  readonly earlier: readonly string[];
}

/** Every field is optional, as rounds of earlier releases lack them. */
export interface HangmanState extends Choices {
  /** The word with its accents and lower case. As secret as the word itself. */
  readonly written?: string | undefined;
  readonly hint?: string | undefined;
  readonly match?: Match | undefined;
  /** Whether this word is the first after its list was used up. */
  readonly restartsList?: boolean | undefined;
  /** Whether this is the game channel's own round, which never idles out. */
  readonly staysOpen?: boolean | undefined;
  /** Whether it was ended, while idle, to make room for a round that someone asked for. */
  readonly gaveWay?: boolean | undefined;
  /** Whether chat has been told which alphabet the word is in. */
  readonly toldAlphabet?: boolean | undefined;
}

export function stateOf(round: Pick<Round, 'state'>): HangmanState {
  return round.state as HangmanState;
}

export function choicesOf(round: Pick<Round, 'state'>): Choices {
  const { category, difficulty, list, turns } = stateOf(round);
  return { category, difficulty, list, turns };
}

export function writtenOf(round: Round): string {
  return stateOf(round).written ?? round.word;
}

export function isBuiltIn(round: Round): boolean {
  return !round.hosted && stateOf(round).list === undefined;
}

/** Of a built-in word that has been shown. */
export function meaningOf(round: Round): Meaning | undefined {
  if (!isBuiltIn(round) || round.pending) return undefined;
  const written = stateOf(round).written ?? round.word.toLowerCase();
  return { written, url: meaningUrl(round.language, written) };
}
