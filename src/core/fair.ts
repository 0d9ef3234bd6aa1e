// The fair rating: how a player does against the others on the same puzzles, from 0 to 100.
// A hard puzzle is hard for everyone, so it costs nothing, and neither does a day off.

import { leadOf } from './places.ts';

/** The margin of a result that beat all the others. Margins are whole, so their sums are exact. */
export const FULL_MARGIN = 1000;

const MIDDLE = 50;
/** Everyone starts as if with this many draws, which holds a short run of luck near the middle. */
const STARTING_DRAWS = 5;
const MOST_GAMES_NEEDED = 10;

/** One player's sums over the puzzles that someone else played too. */
export interface Margins {
  readonly userId: string;
  readonly margin: number;
  readonly contests: number;
}

export interface Ratings {
  /** To one decimal, as they are shown. A player with too few contests has none. */
  readonly byPlayer: ReadonlyMap<string, number>;
  readonly contestsNeeded: number;
}

/** The share of the others that a rank beat, less the share that beat it. A lower rank is better. */
export function marginOf(rank: number, field: readonly number[]): number {
  const lead = leadOf(rank, field);
  return lead && Math.trunc((FULL_MARGIN * lead) / (field.length - 1));
}

/** Half as many as the most active player has, and never more than ten. */
export function gamesNeeded(counts: readonly number[]): number {
  const most = counts.reduce((highest, count) => Math.max(highest, count), 1);
  return Math.min(MOST_GAMES_NEEDED, Math.ceil(most / 2));
}

/** The sums of a period, less those of a part of it. */
export function withoutMargins(whole: readonly Margins[], part: readonly Margins[]): Margins[] {
  const byUser = new Map(part.map((sums) => [sums.userId, sums]));
  return whole.map(({ userId, margin, contests }) => ({
    userId,
    margin: margin - (byUser.get(userId)?.margin ?? 0),
    contests: contests - (byUser.get(userId)?.contests ?? 0),
  }));
}

export function ratingsOf(players: readonly Margins[]): Ratings {
  const counts = players.map(({ contests }) => contests);
  // One game is enough only where nobody has two, as in the table of a single day.
  const contestsNeeded = Math.max(gamesNeeded(counts), counts.some((count) => count > 1) ? 2 : 1);
  const byPlayer = new Map<string, number>();
  for (const { userId, margin, contests } of players) {
    const lead = margin / FULL_MARGIN / (contests + STARTING_DRAWS);
    if (contests >= contestsNeeded) byPlayer.set(userId, Math.round(10 * MIDDLE * (1 + lead)) / 10);
  }
  return { byPlayer, contestsNeeded };
}
