import { DAY } from '../calendar.ts';
import type { DailyGame, GameFacts } from './model/game.ts';

/** A game on one day. Days count from 1970-01-01. */
export interface Puzzle {
  readonly game: DailyGame;
  readonly day: number;
}

/** Null for a game that dates its puzzles. */
export function puzzleNumber({ game, day }: Puzzle): number | null {
  return game.dayZero === undefined ? null : day - puzzleDay(game, 0);
}

export function puzzleDay({ dayZero }: Pick<GameFacts, 'dayZero'>, number: number): number {
  return Date.parse(dayZero ?? '1970-01-01') / DAY + number;
}

/** From two days back to one ahead, which covers every time zone and a late paste. */
export function isCurrent(
  { game, day }: { game?: GameFacts; day: number },
  today: number,
): boolean {
  return day >= today - 2 - (game?.slackDays ?? 0) && day <= today + 1;
}
