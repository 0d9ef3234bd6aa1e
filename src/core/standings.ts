import type { DailyGame, Scoring } from './dailies/index.ts';

export const SORTS = ['points', 'average', 'crowns', 'streak'] as const;
export type Sort = (typeof SORTS)[number];

/** What a table can be about. `all` is the sum over all daily games. */
export type Ranked = DailyGame | 'all' | 'hangman';

export function idOf(ranked: Ranked): string {
  return typeof ranked === 'string' ? ranked : ranked.id;
}

/** An average takes half as many games as the most active player has, and never more than this. */
const MOST_GAMES_NEEDED = 10;

export type Placed<Entry> = Entry & { readonly place: number };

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
  /** Null in a table of averages for a player without one. */
  readonly place: number | null;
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
  const most = tallies.reduce((highest, { played }) => Math.max(highest, played), 1);
  return Math.min(MOST_GAMES_NEEDED, Math.ceil(most / 2));
}

/** Best first. Players who are level on what is sorted by share a place, the better score above. */
export function rankTallies(
  tallies: readonly Tally[],
  scoring: Scoring | undefined,
  sort: Sort,
  streaks: ReadonlyMap<string, number>,
): RankedTally[] {
  const needed = minimumGames(tallies);
  const averageOf = ({ averaged, points, played }: Tally): number | null =>
    played < needed ? null : rounded((scoring ? averaged : points) / played);
  const meritOf = (tally: Tally): number => {
    if (sort === 'streak') return streaks.get(tally.userId) ?? 0;
    if (sort !== 'average') return tally[sort];
    const average = averageOf(tally);
    if (average === null) return -Number.MAX_VALUE;
    return scoring?.better === 'lower' ? -average : average;
  };
  // Scores of different games cannot be compared, but each crown was a better score.
  const scoreMeritOf = ({ averaged, played, crowns }: Tally): number =>
    scoring ? (scoring.better === 'lower' ? -averaged : averaged) / played : crowns;
  const inTieOrder = tallies.toSorted(
    (a, b) =>
      b.points - a.points ||
      scoreMeritOf(b) - scoreMeritOf(a) ||
      a.played - b.played ||
      (a.userId < b.userId ? -1 : 1),
  );
  return placedBy(inTieOrder, meritOf, (tally, place) => {
    const average = averageOf(tally);
    return { average, place: sort === 'average' && average === null ? null : place, ...tally };
  });
}

/** Most points first. */
export function withPlaces<Entry extends { readonly points: number }>(
  entries: readonly Entry[],
): Placed<Entry>[] {
  return placedBy(
    entries,
    ({ points }) => points,
    (entry, place) => ({ ...entry, place }),
  );
}

/** Highest merit first. Ties share a place and the next is skipped: 1, 1, 3. */
function placedBy<Entry, Row>(
  entries: readonly Entry[],
  meritOf: (entry: Entry) => number,
  rowOf: (entry: Entry, place: number) => Row,
): Row[] {
  const sorted = entries
    .map((entry) => ({ entry, merit: meritOf(entry) }))
    .sort((a, b) => b.merit - a.merit);
  let place = 0;
  return sorted.map(({ entry, merit }, index) => {
    if (merit !== sorted[index - 1]?.merit) place = index + 1;
    return rowOf(entry, place);
  });
}

/** Sums of decimal scores carry rounding errors, which must not break a tie. */
function rounded(average: number): number {
  return Math.round(average * 1e9) / 1e9;
}
