import type { Mark } from '../wordle/scoring.ts';
import type { Grid } from './model/cells.ts';
import { emojiCells } from './model/emoji-cells.ts';
import type { DailyGame, Detail } from './model/game.ts';
import {
  averagedFor,
  type Bucket,
  bucketsFor,
  type Outcome,
  pointsFor,
  rankFor,
} from './model/scoring.ts';
import type { Puzzle } from './puzzles.ts';

/** One player's attempt at one daily puzzle. */
export interface Result extends Puzzle, Outcome {
  /** 0 to 6, by the score or, in a taught game, by the day's placing. Only a loss earns 0. */
  readonly points: number;
  readonly detail: Detail;
  /** Only a score, without the rest of the game's share text. */
  readonly bare: boolean;
}

export type GameOutcome = Pick<Result, 'game' | 'won' | 'score'>;

interface Guesses extends Puzzle {
  /** Null for a loss. */
  readonly guesses: number | null;
  readonly hard?: boolean;
  readonly rows?: readonly (readonly Mark[])[];
}

/** The result of a Wordle-like game that came from play or a recap, not from a share text. */
export function guessingResult({ game, day, guesses, hard = false, rows = [] }: Guesses): Result {
  const outcome = { game, won: guesses !== null, score: guesses };
  const grid = rows.map((marks) => marks.map((mark) => mark[0]).join('')).join(' ');
  return { ...outcome, day, points: pointsOf(outcome), detail: { hard, grid }, bare: grid === '' };
}

export function pointsOf(outcome: GameOutcome): number {
  return pointsFor(outcome.game.scoring, outcome);
}

/** Orders the results of one game: 0 is the best score there is, and every loss comes last. */
export function rankOf(outcome: GameOutcome): number {
  return rankFor(outcome.game.scoring, outcome);
}

/** What a result counts as in an average, in its game's unit. */
export function averagedScore(outcome: GameOutcome): number {
  return averagedFor(outcome.game.scoring, outcome);
}

export function canBeLost(game: DailyGame): boolean {
  return game.scoring.loss !== null;
}

/** The bars of a game's distribution of wins, best first. A result's points name its bar. */
export function bucketsOf(game: DailyGame): Bucket[] {
  return bucketsFor(game.scoring);
}

/** Empty for a bare score or a timed game. A grid holds no letters, so it spoils nothing. */
export function gridOf({ game, detail }: Pick<Result, 'game' | 'detail'>): Grid {
  return detail.emoji ? emojiCells(detail.emoji) : (game.grid?.(detail) ?? []);
}
