import { POINTS, type RankedScore, scoresOfMoves, totals } from '../../core/hangman/points.ts';
import { type PlayedRound, playedRounds } from '../../store/hangman.ts';
import { addRoundScores } from '../../store/round-scores.ts';
import type { Db } from '../../store/tables.ts';
import { groupGameOf, type HangmanRound, type HangmanState } from './state.ts';

export type MatchWord = PlayedRound<HangmanState>;

/** The words of the round's match that came before it. */
export function earlierWords(db: Db, { state }: HangmanRound): Promise<MatchWord[]> {
  return playedRounds(db, state.match?.earlier ?? []);
}

export function runningScores(earlier: readonly MatchWord[], round: HangmanRound): RankedScore[] {
  return totals([...earlier.map(groupGameOf).flatMap(scoresOfMoves), ...scoresOf(round)]);
}

/** For the leaderboard, where a crown is a word solved. */
export async function saveScores(db: Db, round: HangmanRound, endedAt: number): Promise<void> {
  const scores = scoresOf(round).map(({ player, points, solved }) => ({
    userId: player.id,
    points,
    rank: -points,
    won: solved > 0,
    crown: solved > 0,
  }));
  await addRoundScores(db, { guildId: round.guildId, game: 'hangman', endedAt }, scores);
}

function scoresOf(round: HangmanRound): RankedScore[] {
  const { hosted, starter, ending, moves } = round;
  // A word that nobody tried, or that its host withdrew, has survived nothing.
  const survived = ending === 'lost' || (ending === 'expired' && moves.length > 0);
  const points = survived ? POINTS.survivingHost : 0;
  const host = hosted && starter ? [{ player: starter, points, solved: 0 }] : [];
  return totals([...scoresOfMoves(groupGameOf(round)), ...host]);
}
