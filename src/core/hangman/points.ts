import type { Person } from '../person.ts';
import { type Placed, withPlaces } from '../places.ts';
import { type GuessOutcome, outcomesOf } from './rules.ts';
import { type GroupGame, gameOf } from './turns.ts';

export const POINTS = { letter: 1, solve: 5, miss: -1, survivingHost: 5 } as const;

export interface Score {
  readonly player: Person;
  readonly points: number;
  /** How many words they solved. */
  readonly solved: number;
}

export type RankedScore = Placed<Score>;

export function pointsForGuess({ revealed, solved, missed }: GuessOutcome): number {
  return revealed * POINTS.letter + (solved ? POINTS.solve : 0) + (missed ? POINTS.miss : 0);
}

/** One score for each move by a known player. */
export function scoresOfMoves(game: GroupGame): Score[] {
  return outcomesOf(gameOf(game)).flatMap((outcome, turn) => {
    const player = game.moves[turn]?.player;
    return player
      ? { player, points: pointsForGuess(outcome), solved: Number(outcome.solved) }
      : [];
  });
}

/** Each player's total, best first. */
export function totals(scores: readonly Score[]): RankedScore[] {
  const byPlayer = new Map<string, Score>();
  for (const { player, points, solved } of scores) {
    const sofar = byPlayer.get(player.id) ?? { points: 0, solved: 0 };
    byPlayer.set(player.id, {
      player,
      points: sofar.points + points,
      solved: sofar.solved + solved,
    });
  }
  const sorted = [...byPlayer.values()].sort((a, b) => b.points - a.points || b.solved - a.solved);
  return withPlaces(sorted);
}

/** Those who lead with at least a point. */
export function winnersOf(scores: readonly RankedScore[]): Person[] {
  return scores.flatMap(({ place, points, player }) => (place === 1 && points > 0 ? player : []));
}
