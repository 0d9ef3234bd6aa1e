import { placingPoints, type Scoring } from '../dailies/model/scoring.ts';
import type { RoundScore } from '../standings.ts';
import { isOver } from '../wordle/rules.ts';
import type { Attempt, Placing } from './placings.ts';

const BY_PLACE: Scoring = { unit: 'points', better: 'lower', best: 1, bands: [], loss: null };

/**
 * What one word of a race, or a challenge, adds to the leaderboard. Points go by the players beaten
 * and not by the guesses, so knowing the word is worth little, and playing alone nothing. A word
 * that was stopped counts only those who had finished, so stopping it beats nobody.
 */
export function tableScores(
  placings: readonly (Attempt & Placing)[],
  wasStopped: boolean,
): RoundScore[] {
  const field = placings.filter(({ game }) => !wasStopped || isOver(game));
  if (field.length < 2) return [];
  const outcomes = field.map(({ place }) => ({ won: place !== null, score: place }));
  const points = placingPoints(BY_PLACE, outcomes);
  return field.map(({ userId, place }, index) => ({
    userId,
    points: points[index] ?? 0,
    rank: place ?? field.length + 1,
    won: place !== null,
    crown: place === 1,
  }));
}
