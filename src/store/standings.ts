import {
  type Expression,
  type ExpressionBuilder,
  type RawBuilder,
  type SelectQueryBuilder,
  sql,
} from 'kysely';
import { ALL_TIME, type Days, periodAround } from '../core/calendar.ts';
import { SUMS, type Tally, withoutTallies } from '../core/standings.ts';
import { leaversOf } from './members.ts';
import type { Db, Tables } from './tables.ts';

// Sums over a server's results. Nothing here knows any game.

export interface Scope {
  readonly guildId: string;
  readonly game: string;
}

/** Each player's sums, in no order. */
export async function dailyTallies(db: Db, scope: Scope, days: Days): Promise<Tally[]> {
  if (days.first === ALL_TIME.first) {
    const later = await sumResults(db, scope, { first: days.last + 1, last: ALL_TIME.last });
    return withoutTallies(await readTotals(db, scope, days.first), later);
  }
  const month = periodAround(days.first, 'month');
  const isMonth = days.first === month.first && days.last === month.last;
  return isMonth ? readTotals(db, scope, days.first) : sumResults(db, scope, days);
}

/** Counts the rounds that ended from the moment `from` up to `until`. A crown is a round solved. */
export function hangmanTallies(
  db: Db,
  guildId: string,
  from: number,
  until: number,
  userIds?: readonly string[],
): Promise<Tally[]> {
  return db
    .selectFrom('hangmanScores')
    .select((eb) => [
      'userId',
      eb.fn.countAll<number>().as('played'),
      sumOf('points').as('points'),
      sumOf('solved').as('wins'),
      sumOf('solved').as('crowns'),
      eb.lit(0).as('averaged'),
      eb.lit(0).as('changes'),
    ])
    .where('guildId', '=', guildId)
    .where('endedAt', '>=', from)
    .where('endedAt', '<', until)
    .$if(userIds !== undefined, (query) => query.where('userId', 'in', userIds ?? []))
    .groupBy('userId')
    .execute();
}

/**
 * The length of each player's streak on `day`. While that day is still open, a streak that ended
 * the day before holds unless the day is lost, and a puzzle that was pasted early adds to it.
 */
export async function streaksOn(
  db: Db,
  scope: Scope,
  { day, isOpen }: { day: number; isOpen: boolean },
  userIds?: readonly string[],
): Promise<Map<string, number>> {
  const runs = await db
    .selectFrom('streaks')
    .select(['userId', 'firstDay', 'lastDay'])
    .where((eb) => eb.and({ guildId: scope.guildId, game: scope.game }))
    .where('lastDay', '>=', isOpen ? day - 1 : day)
    .where('firstDay', '<=', isOpen ? day + 1 : day)
    .$if(userIds !== undefined, (query) => query.where('userId', 'in', userIds ?? []))
    .$if(isOpen, (query) => query.where((eb) => eb.not(eb.exists(lossAfterRun(eb)))))
    .execute();
  const streaks = new Map<string, number>();
  for (const { userId, firstDay, lastDay } of runs) {
    const length = (isOpen ? lastDay : day) - firstDay + 1;
    streaks.set(userId, Math.max(length, streaks.get(userId) ?? 0));
  }
  return streaks;
}

/** The mean points of each of these players on each day that they played. */
export async function pointsByDay(
  db: Db,
  scope: Scope,
  days: Days,
  userIds: readonly string[],
): Promise<{ userId: string; day: number; points: number }[]> {
  const rows = await resultsIn(db, scope, days)
    .select((eb) => ['userId', 'day', sumOf('points').as('sum'), eb.fn.countAll<number>().as('of')])
    .where('userId', 'in', userIds)
    .groupBy(['day', 'userId'])
    .execute();
  return rows.map(({ userId, day, sum, of }) => ({ userId, day, points: sum / of }));
}

/** The games that a present member has played in the period, most played first. */
export async function mostPlayedGames(
  db: Db,
  guildId: string,
  days: Days = ALL_TIME,
): Promise<string[]> {
  const leavers = leaversOf(db, guildId);
  const counts = await (days.first > ALL_TIME.first
    ? resultsIn(db, { guildId, game: 'all' }, days)
        .select((eb) => ['game', eb.fn.countAll<number>().as('played')])
        .where('userId', 'not in', leavers)
        .groupBy('game')
        .execute()
    : db
        .selectFrom('resultTotals')
        .select(['game', sumOf('played').as('played')])
        .where((eb) => eb.and({ guildId, firstDay: ALL_TIME.first }))
        .where('userId', 'not in', leavers)
        .groupBy('game')
        .execute());
  return counts
    .sort((a, b) => b.played - a.played || a.game.localeCompare(b.game))
    .map(({ game }) => game);
}

/** For how many days in a row, up to `day`, someone in the server has a result. */
export async function groupStreak(db: Db, guildId: string, day: number): Promise<number> {
  const { rows } = await sql<{ gap: number }>`
    with recursive run (day) as (
      select cast(${day} as integer)
      union all
      select day - 1 from run
      where exists (select 1 from results where guild_id = ${guildId} and results.day = run.day)
    )
    select min(day) as gap from run`.execute(db);
  return day - (rows[0]?.gap ?? day);
}

function readTotals(db: Db, scope: Scope, firstDay: number): Promise<Tally[]> {
  return db
    .selectFrom('resultTotals')
    .select('userId')
    .select(SUMS.map((column) => sumOf(column).as(column)))
    .where((eb) => eb.and({ ...filterOf(scope), firstDay }))
    .groupBy('userId')
    .execute();
}

function sumResults(db: Db, scope: Scope, days: Days): Promise<Tally[]> {
  return resultsIn(db, scope, days)
    .select((eb) => [
      'userId',
      eb.fn.countAll<number>().as('played'),
      sumOf('points').as('points'),
      sumOf('won').as('wins'),
      sumOf('crown').as('crowns'),
      sumOf('averaged').as('averaged'),
      sumOf('changed').as('changes'),
    ])
    .groupBy('userId')
    .execute();
}

function resultsIn(
  db: Db,
  scope: Scope,
  days: Days,
): SelectQueryBuilder<Tables, 'results', object> {
  return db
    .selectFrom('results')
    .where((eb) => eb.and(filterOf(scope)))
    .where((eb) => eb.between('day', days.first, days.last));
}

function filterOf({ guildId, game }: Scope): { guildId: string; game?: string } {
  return game === 'all' ? { guildId } : { guildId, game };
}

/** A result on the day after a run of wins can only be a loss. */
function lossAfterRun(eb: ExpressionBuilder<Tables, 'streaks'>): Expression<unknown> {
  return eb
    .selectFrom('results')
    .select('results.day')
    .whereRef('results.userId', '=', 'streaks.userId')
    .whereRef('results.game', '=', 'streaks.game')
    .whereRef('results.guildId', '=', 'streaks.guildId')
    .where('results.day', '=', sql<number>`streaks.last_day + 1`);
}

function sumOf(column: string): RawBuilder<number> {
  return sql<number>`sum(${sql.ref(column)})`;
}
