import type { Catalogue } from './dailies/catalogue.ts';
import type { DailyGame, Scoring } from './dailies/index.ts';
import { gamesNeeded } from './fair.ts';
import { mapPlaces } from './places.ts';

/** What a server's titles can go by, and its tables unless another order is asked for. */
export const RANKINGS = ['points', 'fair'] as const;
export type Ranking = (typeof RANKINGS)[number];

export const SORTS = [...RANKINGS, 'average', 'crowns', 'streak'] as const;
export type Sort = (typeof SORTS)[number];

/** Played in a channel, any number of times a day. They have tables, but no results or streaks. */
export const ROUND_GAMES = ['hangman', 'race', 'challenge'] as const;
export type RoundGame = (typeof ROUND_GAMES)[number];

/** What a table can be about. `all` is the sum over all daily games. */
export type Ranked = DailyGame | 'all' | RoundGame;

/** What one round adds to a player's totals. */
export interface RoundScore {
  readonly userId: string;
  readonly points: number;
  /** Lower for a player who did better in the round. */
  readonly rank: number;
  readonly won: boolean;
  readonly crown: boolean;
}

export function isRoundGame(id: string): id is RoundGame {
  return ROUND_GAMES.some((game) => game === id);
}

/** Undefined for a game that the server does not have, or no longer has. */
export function rankedBy(catalogue: Catalogue, id: string): Ranked | undefined {
  return id === 'all' || isRoundGame(id) ? id : catalogue.game(id);
}

export function idOf(ranked: Ranked): string {
  return typeof ranked === 'string' ? ranked : ranked.id;
}

/** One player's sums over a period. */
export interface Tally {
  readonly userId: string;
  readonly played: number;
  readonly points: number;
  readonly wins: number;
  readonly crowns: number;
  /** The sum of what each result counts as in an average. */
  readonly averaged: number;
  /** How many scores were changed after they first counted. */
  readonly changes: number;
}

export const SUMS = ['played', 'points', 'wins', 'crowns', 'averaged', 'changes'] as const;

export interface RankedTally extends Tally {
  /** Null with too few games. */
  readonly average: number | null;
  /** Null in a table of averages or of ratings for a player without one. */
  readonly place: number | null;
}

/** Adds up the rows of each player. */
export function addUp<Sum extends string, Row extends { userId: string } & Record<Sum, number>>(
  rows: readonly Row[],
  sums: readonly Sum[],
): Row[] {
  const byUser = new Map<string, Row>();
  for (const row of rows) {
    const total: Record<Sum, number> | undefined = byUser.get(row.userId);
    if (total) for (const sum of sums) total[sum] += row[sum];
    else byUser.set(row.userId, { ...row });
  }
  return [...byUser.values()];
}

/** The sums of a period, less those of a part of it. */
export function withoutTallies(whole: readonly Tally[], part: readonly Tally[]): Tally[] {
  const byUser = new Map(part.map((tally) => [tally.userId, tally]));
  return whole.flatMap((tally) => {
    const rest = { ...tally };
    for (const sum of SUMS) rest[sum] -= byUser.get(tally.userId)?.[sum] ?? 0;
    return rest.played > 0 ? rest : [];
  });
}

export function minimumGames(tallies: readonly Tally[]): number {
  return gamesNeeded(tallies.map(({ played }) => played));
}

/**
 * Best first. Players who are level on what is sorted by share a place, in the order that breaks
 * a tie for a title. `figures` are the streaks or the ratings, for a table that is sorted by those.
 */
export function rankTallies(
  tallies: readonly Tally[],
  scoring: Scoring | undefined,
  sort: Sort,
  figures: ReadonlyMap<string, number>,
): RankedTally[] {
  const needed = minimumGames(tallies);
  const averageOf = ({ averaged, points, played }: Tally): number | null =>
    played < needed ? null : rounded((scoring ? averaged : points) / played);
  const meritOf = (tally: Tally): number | null => {
    if (sort === 'streak') return figures.get(tally.userId) ?? 0;
    if (sort === 'fair') return figures.get(tally.userId) ?? null;
    if (sort !== 'average') return tally[sort];
    const average = averageOf(tally);
    return average !== null && scoring?.better === 'lower' ? -average : average;
  };
  const inOrder = tallies
    .map((tally) => ({ tally, merit: meritOf(tally) }))
    .sort(
      (a, b) =>
        (b.merit ?? -Number.MAX_VALUE) - (a.merit ?? -Number.MAX_VALUE) ||
        compareTied(a.tally, b.tally, scoring) ||
        (a.tally.userId < b.tally.userId ? -1 : 1),
    );
  return mapPlaces(
    inOrder,
    (above, { merit }) => above.merit === merit,
    ({ tally, merit }, place) => ({
      average: averageOf(tally),
      place: merit === null ? null : place,
      ...tally,
    }),
  );
}

/** For titles: of a table's players, only those share a place whom nothing tells apart. */
export function withTiesBroken(
  table: readonly RankedTally[],
  scoring: Scoring | undefined,
): RankedTally[] {
  return mapPlaces(
    table,
    (above, row) => above.place === row.place && compareTied(above, row, scoring) === 0,
    (row, place) => ({ ...row, place: row.place && place }),
  );
}

/** More points, then the better average score, then more crowns, then fewer games. */
function compareTied(a: Tally, b: Tally, scoring: Scoring | undefined): number {
  // Scores of different games cannot be compared.
  const scoreOf = ({ averaged, played }: Tally): number =>
    scoring ? rounded((scoring.better === 'lower' ? -averaged : averaged) / played) : 0;
  return (
    b.points - a.points || scoreOf(b) - scoreOf(a) || b.crowns - a.crowns || a.played - b.played
  );
}

/** Sums of decimal scores carry rounding errors, which must not break a tie. */
function rounded(average: number): number {
  return Math.round(average * 1e9) / 1e9;
}
