import { dayAt } from '../../core/calendar.ts';
import { MAX_POINTS } from '../../core/dailies/index.ts';
import { pointsByDay, streaksOn } from '../../store/standings.ts';
import type { Db } from '../../store/tables.ts';
import {
  endOf,
  loadPlaces,
  type PlacedPlayer,
  type Places,
  type StandingsQuery,
} from './places.ts';

const FORM_DAYS = 7;

export interface Standing extends PlacedPlayer {
  /** At the period's end, or today: days won in a row, or for `all` days played in a row. */
  readonly streak: number;
  /** The points of the last seven days, oldest first, with null for a day not played. */
  readonly form: readonly (number | null)[];
}

export type Standings = Places<Standing>;

/** A page of a table, with how each player on it has done lately. */
export async function loadStandings(
  db: Db,
  query: StandingsQuery,
  now: number,
): Promise<Standings> {
  const { guildId, game, days, zone } = query;
  const { rows, own, ...summary } = await loadPlaces(db, query, now);
  if (rows.length === 0) return { ...summary, rows: [], own: undefined };

  const userIds = [...rows, ...(own ? [own] : [])].map(({ player }) => player.id);
  const end = endOf(days, dayAt(now, zone));
  const streaks = await streaksOn(db, { guildId, game }, end, userIds);
  const formOf = await loadForm(db, query, end.day, userIds);
  const withTrend = (row: PlacedPlayer): Standing => ({
    ...row,
    streak: streaks.get(row.player.id) ?? 0,
    form: formOf(row.player.id),
  });
  return { ...summary, rows: rows.map(withTrend), own: own && withTrend(own) };
}

async function loadForm(
  db: Db,
  { guildId, game }: StandingsQuery,
  last: number,
  userIds: readonly string[],
): Promise<(userId: string) => Standing['form']> {
  const first = last - FORM_DAYS + 1;
  const rows = await pointsByDay(db, { guildId, game }, { first, last }, userIds);
  // A round of hangman can earn more than a daily game, or less than nothing.
  const points = new Map(
    rows.map((row) => [`${row.userId} ${row.day}`, Math.max(0, Math.min(MAX_POINTS, row.points))]),
  );
  return (userId) =>
    Array.from({ length: FORM_DAYS }, (_, ago) => points.get(`${userId} ${first + ago}`) ?? null);
}
