import type { DailyGame, GameFacts } from '../dailies/model/game.ts';
import type { Outcome } from '../dailies/model/scoring.ts';
import type { DateOrder } from './dates.ts';

export const MAX_RESULTS = 200_000;
/** Of a file, and of what a packed one unpacks to. An export of `MAX_RESULTS` takes about half. */
export const MAX_RESULTS_MEGABYTES = 32;

/** What the reader needs of a game. Unlike a whole `DailyGame`, it can be copied to a thread. */
export function factsOf({ id, name, dayZero, scoring }: DailyGame): GameFacts {
  return { id, name, dayZero, scoring };
}

export interface ReadOptions {
  /** The games that an export may name. */
  readonly games: readonly GameFacts[];
  /** The game of a sheet. Of an export, only this game is read. */
  readonly game?: GameFacts | undefined;
  /** A later day than tomorrow has had no puzzle yet. */
  readonly today: number;
  /** The answers to the questions of the same names. */
  readonly sheet?: number | 'all' | undefined;
  readonly dateOrder?: DateOrder | undefined;
  readonly year?: number | undefined;
}

/** Where a cell is, as a spreadsheet shows it. */
export interface Place {
  /** Empty for a text file. */
  readonly sheet: string;
  readonly line: number;
  /** Such as `B`. */
  readonly column: string;
  readonly text: string;
}

export interface UnreadableCell extends Place {
  /** A `conflict` differs from an earlier result of that player and puzzle, which is kept. */
  readonly cause: 'date' | 'no-puzzle' | 'score' | 'game' | 'player' | 'conflict';
}

export interface ImportedPlayer {
  readonly name: string;
  /** Only an export has it, unless a spreadsheet has rounded it away. */
  readonly userId?: string | undefined;
}

export interface ImportedResult extends Outcome {
  readonly game: string;
  readonly day: number;
  /** A place in `ResultsFile.players`. */
  readonly player: number;
  readonly hard: boolean;
}

/** The file can be read in several ways. Read it again with the option that `ask` names. */
export type Question = { readonly ok: false; readonly code: 'question' } & (
  | { readonly ask: 'game' }
  | { readonly ask: 'sheet'; readonly sheets: readonly { index: number; name: string }[] }
  | {
      readonly ask: 'dateOrder';
      readonly cell: Place;
      readonly readings: readonly { order: DateOrder; day: number }[];
    }
  /** The year of `cell`, the first date without one. */
  | { readonly ask: 'year'; readonly cell: Place; readonly likely: number }
);
