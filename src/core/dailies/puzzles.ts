import { DAY } from '../calendar.ts';
import { GAMES, type GameId } from './list.ts';
import type { GameFacts } from './model/game.ts';

/** A game on one day. Days count from 1970-01-01. */
export interface Puzzle {
  readonly game: GameId;
  readonly day: number;
}

/** Null for a game that dates its puzzles. */
export function numberOfDay(game: GameFacts, day: number): number | null {
  return game.dayZero === undefined ? null : day - dayOfNumber(game, 0);
}

export function dayOfNumber(game: GameFacts, number: number): number {
  return Date.parse(game.dayZero ?? '1970-01-01') / DAY + number;
}

/** From two days back to one ahead, which covers every time zone and a late paste. */
export function isCurrentIn(
  game: Pick<GameFacts, 'slackDays'>,
  day: number,
  today: number,
): boolean {
  return day >= today - 2 - (game.slackDays ?? 0) && day <= today + 1;
}

export function puzzleNumber({ game, day }: Puzzle): number | null {
  return numberOfDay(GAMES[game], day);
}

export function puzzleDay(game: GameId, number: number): number {
  return dayOfNumber(GAMES[game], number);
}

export function isCurrent({ game, day }: Puzzle, today: number): boolean {
  return isCurrentIn(GAMES[game], day, today);
}
