// Who is ahead when several people try one word, each on a board of their own.

import { mapPlaces } from '../places.ts';
import { guessesToWin, isOver, rowsOf, TURNS, type Wordle } from '../wordle/rules.ts';

/** One guess fewer is worth more than any speed, so points never contradict the order. */
const POINTS_A_GUESS = 100;

export interface Attempt {
  readonly userId: string;
  readonly game: Wordle;
  /** How long the player took. Null while they are still at it. */
  readonly tookMs: number | null;
}

export interface Placing {
  /** From 1, and shared by those who are level. Null without points. */
  readonly place: number | null;
  readonly points: number;
}

/**
 * Best first: fewer guesses, then less time. Those who have not solved it follow, the closest first.
 * The points for speed fall from 99 to none over `limitMs`.
 */
export function placeAttempts<Entry extends Attempt>(
  attempts: readonly Entry[],
  limitMs: number,
): (Entry & Placing)[] {
  const scored = attempts.map((attempt) => ({ ...attempt, points: pointsFor(attempt, limitMs) }));
  return placed(scored, ({ game, tookMs }) => {
    const guesses = guessesToWin(game);
    return guesses === null
      ? [TURNS + (isOver(game) ? 2 : 1), -closeness(game)]
      : [guesses, tookMs ?? limitMs];
  });
}

/** Adds up each player's words. Most points win, and then the least time on the words solved. */
export function placeTotals<Entry extends Attempt & Placing>(
  attempts: readonly Entry[],
): (Placing & { readonly userId: string; readonly attempts: readonly Entry[] })[] {
  const totals = new Map<
    string,
    { userId: string; points: number; ms: number; attempts: Entry[] }
  >();
  for (const attempt of attempts) {
    const { userId, points, tookMs } = attempt;
    const total = totals.get(userId) ?? { userId, points: 0, ms: 0, attempts: [] };
    total.points += points;
    total.ms += points > 0 ? (tookMs ?? 0) : 0;
    total.attempts.push(attempt);
    totals.set(userId, total);
  }
  return placed([...totals.values()], ({ points, ms }) => [-points, ms]);
}

function pointsFor({ game, tookMs }: Attempt, limitMs: number): number {
  const guesses = guessesToWin(game);
  if (guesses === null) return 0;
  const spare = Math.max(0, 1 - (tookMs ?? limitMs) / limitMs);
  return (TURNS + 1 - guesses) * POINTS_A_GUESS + Math.round(spare * (POINTS_A_GUESS - 1));
}

const WORTH = { correct: 2, present: 1, absent: 0 };

function closeness(game: Wordle): number {
  const worths = rowsOf(game).map((row) => row.reduce((sum, { mark }) => sum + WORTH[mark], 0));
  return Math.max(-1, ...worths);
}

/** Lowest key first. */
function placed<Entry extends { readonly points: number }>(
  entries: readonly Entry[],
  keyOf: (entry: Entry) => readonly [number, number],
): (Entry & Placing)[] {
  const sorted = entries
    .map((entry) => ({ entry, key: keyOf(entry) }))
    .sort((a, b) => a.key[0] - b.key[0] || a.key[1] - b.key[1]);
  return mapPlaces(
    sorted,
    (above, { key }) => above.key.join() === key.join(),
    ({ entry }, place) => ({ ...entry, place: entry.points > 0 ? place : null }),
  );
}
