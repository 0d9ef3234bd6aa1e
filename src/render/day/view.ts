import type { Grid } from '../../core/dailies/index.ts';
import type { Colours } from '../../core/wordle/scoring.ts';
import type { Bar } from '../distribution.ts';
import type { Portrait } from '../toolkit/index.ts';

/** How many players stand beside a distribution. */
export const BEST_SHOWN = 6;

export interface DayScore {
  readonly portrait: Portrait;
  readonly score: string;
  readonly won: boolean;
  readonly crown: boolean;
  readonly isChanged: boolean;
  /** Empty when only the score is known. */
  readonly grid: Grid;
}

export interface DayPuzzle {
  readonly game: string;
  /** The game with its puzzle's number, if it has one. */
  readonly title: string;
  /** Such as "Mistakes · 4 players". */
  readonly summary: string;
  readonly players: number;
  /** Best first: everybody's, or only the winners and the best of a crowd. */
  readonly scores: readonly DayScore[];
  /** Of a tie that is too large for any picture. */
  readonly winnersLeftOut?: number;
  readonly distribution: readonly Bar[];
}

export interface DayView {
  readonly title: string;
  readonly subtitle: string;
  /** For how many days in a row the group has played. Not shown if 0. */
  readonly streak: number;
  /** Most played first. */
  readonly puzzles: readonly DayPuzzle[];
  /** Stands in for the puzzles if there are none. */
  readonly absence: string;
  /** Explains the pencil, if any score has one. */
  readonly changedNote: string;
  readonly colours: Colours;
}
