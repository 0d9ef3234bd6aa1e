// Which rows a table is made of. A daily game has a row in `results` for each result, and totals
// by the month. A game of rounds has only totals, by the day.

import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { ALL_TIME, type Days, daysOutside, wholeMonthsIn } from '../core/calendar.ts';
import { isRoundGame, ROUND_GAMES } from '../core/standings.ts';
import type { Db, Tables } from './tables.ts';

export interface Scope {
  readonly guildId: string;
  /** A game's id, or `all` for every daily game. */
  readonly game: string;
}

/** A span, split into the days whose totals cover it and the edges, where results are counted. */
export function splitAtTotals({ game }: Scope, days: Days): { totals: Days[]; edges: Days[] } {
  if (days.first === ALL_TIME.first && days.last === ALL_TIME.last) {
    return { totals: [{ first: ALL_TIME.first, last: ALL_TIME.first }], edges: [] };
  }
  const dated = { ...days, first: Math.max(days.first, ALL_TIME.first + 1) };
  const whole = isRoundGame(game) ? dated : wholeMonthsIn(dated);
  if (!whole) return { totals: [], edges: [days] };
  return { totals: [whole], edges: daysOutside(days, [whole]) };
}

export function totalsOf(
  db: Db,
  { guildId, game }: Scope,
): SelectQueryBuilder<Tables, 'resultTotals', object> {
  return db
    .selectFrom('resultTotals')
    .where('guildId', '=', guildId)
    .where((eb) => (game === 'all' ? eb('game', 'not in', ROUND_GAMES) : eb('game', '=', game)));
}

export function totalsIn(
  db: Db,
  scope: Scope,
  days: Days,
): SelectQueryBuilder<Tables, 'resultTotals', object> {
  return totalsOf(db, scope).where((eb) => eb.between('firstDay', days.first, days.last));
}

export function resultsIn(
  db: Db,
  { guildId, game }: Scope,
  days: Days,
): SelectQueryBuilder<Tables, 'results', object> {
  return db
    .selectFrom('results')
    .where((eb) => eb.and(game === 'all' ? { guildId } : { guildId, game }))
    .where((eb) => eb.between('day', days.first, days.last));
}

export function sumOf(column: string): RawBuilder<number> {
  return sql<number>`sum(${sql.ref(column)})`;
}
