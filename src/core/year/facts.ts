import type { Days } from '../calendar.ts';
import type { Scoring } from '../dailies/index.ts';
import { withPlaces } from '../places.ts';
import { lengthOf } from './days.ts';

// What is worth telling of a year in one game. Each function gives nothing for a fact that has too
// little behind it.

export const AT_LEAST = {
  streakDays: 5,
  /** Well attended days, for one of them to be the hardest. */
  days: 14,
  /** Puzzles on which one of two rivals beat the other. */
  decided: 10,
  /** The share of those that went to the rival who is behind. */
  rivalShare: 0.4,
  /** For a place to count as a comeback's start, and a month as a player's best. */
  games: 10,
  placesClimbed: 2,
  months: 3,
} as const;

export const SHADES = 5;

/** The sums of some results. */
export interface Sums {
  readonly played: number;
  readonly wins: number;
  /** The sum of what each result counts as in an average. */
  readonly averaged: number;
}

export interface DaySums extends Sums {
  readonly day: number;
}

export function total(parts: readonly Sums[]): Sums {
  const sum = (key: keyof Sums): number => parts.reduce((all, part) => all + part[key], 0);
  return { played: sum('played'), wins: sum('wins'), averaged: sum('averaged') };
}

export function averageOf({ averaged, played }: Sums): number {
  return averaged / played;
}

/** The average, turned so that more is better in every game. */
export function meritOf({ better }: Scoring, sums: Sums): number {
  return better === 'lower' ? -averageOf(sums) : averageOf(sums);
}

/**
 * Each day's shade, from 0 for the hardest fifth of the days. A large group's average hardly moves
 * from day to day, so fixed bands would paint its whole year in one colour.
 */
export function shadesOf(scoring: Scoring, days: readonly DaySums[]): Map<number, number> {
  const merits = days.map((day) => meritOf(scoring, day)).sort((a, b) => a - b);
  return new Map(
    days.map((sums) => {
      const merit = meritOf(scoring, sums);
      const middle = (merits.indexOf(merit) + merits.lastIndexOf(merit) + 1) / 2;
      return [sums.day, Math.floor((SHADES * middle) / merits.length)];
    }),
  );
}

/** The worst average of a day with company and at least half of the usual turnout. */
export function hardestDay(scoring: Scoring, days: readonly DaySums[]): DaySums | undefined {
  const usual = days.map(({ played }) => played).sort((a, b) => a - b)[days.length >> 1] ?? 0;
  const attended = days.filter(({ played }) => played >= Math.max(2, usual / 2));
  const [hardest, ...others] = attended.sort(
    (a, b) => meritOf(scoring, a) - meritOf(scoring, b) || b.played - a.played || a.day - b.day,
  );
  const standsOut = hardest && others.some((day) => averageOf(day) !== averageOf(hardest));
  return standsOut && attended.length >= AT_LEAST.days ? hardest : undefined;
}

/** The first of the longest runs of consecutive days, which are given in order. */
export function longestRun(days: readonly number[]): Days | undefined {
  let longest: Days | undefined;
  let first = 0;
  for (const [index, last] of days.entries()) {
    if (days[index - 1] !== last - 1) first = last;
    if (!longest || last - first >= lengthOf(longest)) longest = { first, last };
  }
  return longest && lengthOf(longest) >= AT_LEAST.streakDays ? longest : undefined;
}

/** The index of the month with the best average, among those with enough games. */
export function bestMonth(scoring: Scoring, months: readonly Sums[]): number | undefined {
  const full = months.filter(({ played }) => played >= AT_LEAST.games);
  const [best] = full.sort((a, b) => meritOf(scoring, b) - meritOf(scoring, a));
  return best && full.length >= AT_LEAST.months ? months.indexOf(best) : undefined;
}

/** A player's rank on each day that they played. Lower is better. */
export interface Contender {
  readonly userId: string;
  readonly ranks: ReadonlyMap<number, number>;
}

export interface Rivalry {
  readonly userIds: readonly [string, string];
  readonly wins: readonly [number, number];
  readonly draws: number;
}

export function pairsOf<Item>(items: readonly Item[]): [Item, Item][] {
  return items.flatMap((one, index) =>
    items.slice(index + 1).map((other): [Item, Item] => [one, other]),
  );
}

/** The smallest lead for the number of puzzles decided, so that 101–99 is closer than 6–6. */
export function closestRivalry(
  pairs: readonly (readonly [Contender, Contender])[],
): Rivalry | undefined {
  const gapOf = ({ wins: [one, other] }: Rivalry): number =>
    (Math.abs(one - other) + 1) / (one + other);
  const isClose = ({ wins: [one, other] }: Rivalry): boolean =>
    one + other >= AT_LEAST.decided && Math.min(one, other) >= AT_LEAST.rivalShare * (one + other);
  return pairs
    .map(rivalryOf)
    .filter(isClose)
    .sort((a, b) => gapOf(a) - gapOf(b))[0];
}

function rivalryOf([one, other]: readonly [Contender, Contender]): Rivalry {
  let [won, lost, draws] = [0, 0, 0];
  for (const [day, rank] of one.ranks) {
    const theirs = other.ranks.get(day);
    if (theirs === undefined) continue;
    if (rank < theirs) won++;
    else if (rank > theirs) lost++;
    else draws++;
  }
  return { userIds: [one.userId, other.userId], wins: [won, lost], draws };
}

/** A player's sums from the start of the year to the end of each of its months so far. */
export interface Progress {
  readonly userId: string;
  readonly points: readonly number[];
  readonly played: readonly number[];
}

export interface Comeback {
  readonly userId: string;
  /** In the year's table of points at the end of each month, and null before their first game. */
  readonly places: readonly (number | null)[];
  /** The index of the month that they came back from. */
  readonly month: number;
  readonly from: number;
  readonly to: number;
}

/**
 * The best climb from a month's end to the year's, as a ratio: 9th to 2nd beats 90th to 40th. It
 * starts only where the player had half as many games as the most active, as joining late is no
 * setback.
 */
export function bestComeback(players: readonly Progress[]): Comeback | undefined {
  const tables = (players[0]?.points ?? []).map((_, month) => tableAfter(players, month));
  let best: Omit<Comeback, 'places'> | undefined;
  for (const [month, table] of tables.entries()) {
    const most = players.reduce((highest, { played }) => Math.max(highest, played[month] ?? 0), 0);
    for (const { userId, played } of players) {
      const [from = 0, to = 0] = [table.get(userId), tables.at(-1)?.get(userId)];
      const wasRegular = (played[month] ?? 0) >= Math.max(AT_LEAST.games, most / 2);
      if (!wasRegular || from - to < AT_LEAST.placesClimbed) continue;
      // Of equal climbs, the one that began latest had the least time.
      if (!best || from * best.to >= best.from * to) best = { userId, month, from, to };
    }
  }
  return best && { ...best, places: tables.map((table) => table.get(best.userId) ?? null) };
}

function tableAfter(players: readonly Progress[], month: number): Map<string, number> {
  const entries = players
    .filter(({ played }) => played[month])
    .map(({ userId, points }) => ({ userId, points: points[month] ?? 0 }));
  return new Map(withPlaces(entries).map(({ userId, place }) => [userId, place]));
}
