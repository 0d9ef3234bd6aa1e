// Sums over a server's results. Nothing here knows any game.

import { type Expression, type ExpressionBuilder, sql } from 'kysely';
import { ALL_TIME, type Days } from '../core/calendar.ts';
import { addUp, isRoundGame, SUMS, type Tally, withoutTallies } from '../core/standings.ts';
import { leaversOf } from './members.ts';
import { resultsIn, type Scope, splitAtTotals, sumOf, totalsIn } from './scope.ts';
import type { Db, Tables } from './tables.ts';

/** Each player's sums, in no order. */
export async function talliesIn(db: Db, scope: Scope, days: Days): Promise<Tally[]> {
  if (days.first === ALL_TIME.first && days.last < ALL_TIME.last) {
    const later = await talliesIn(db, scope, { first: days.last + 1, last: ALL_TIME.last });
    return withoutTallies(await talliesIn(db, scope, ALL_TIME), later);
  }
  const { totals, edges } = splitAtTotals(scope, days);
  const parts = await Promise.all([
    ...totals.map((span) => sumTotals(db, scope, span)),
    ...edges.map((span) => sumResults(db, scope, span)),
  ]);
  return addUp(parts.flat(), SUMS);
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
  const rows = await (isRoundGame(scope.game)
    ? totalsIn(db, scope, days)
        .select(['userId', 'firstDay as day', 'points as sum', 'played as of'])
        .where('userId', 'in', userIds)
        .execute()
    : resultsIn(db, scope, days)
        .select((eb) => [
          'userId',
          'day',
          sumOf('points').as('sum'),
          eb.fn.countAll<number>().as('of'),
        ])
        .where('userId', 'in', userIds)
        .groupBy(['day', 'userId'])
        .execute());
  return rows.map(({ userId, day, sum, of }) => ({ userId, day, points: sum / of }));
}

/** The daily games that a present member has played in the period, most played first. */
export async function mostPlayedGames(
  db: Db,
  guildId: string,
  days: Days = ALL_TIME,
): Promise<string[]> {
  const leavers = leaversOf(db, guildId);
  const scope = { guildId, game: 'all' };
  const { totals, edges } = splitAtTotals(scope, days);
  const counts = await Promise.all([
    ...totals.map((span) =>
      totalsIn(db, scope, span)
        .select(['game', sumOf('played').as('played')])
        .where('userId', 'not in', leavers)
        .groupBy('game')
        .execute(),
    ),
    ...edges.map((span) =>
      resultsIn(db, scope, span)
        .select((eb) => ['game', eb.fn.countAll<number>().as('played')])
        .where('userId', 'not in', leavers)
        .groupBy('game')
        .execute(),
    ),
  ]);
  const plays = new Map<string, number>();
  for (const { game, played } of counts.flat()) plays.set(game, (plays.get(game) ?? 0) + played);
  return [...plays]
    .sort(([a, playsOfA], [b, playsOfB]) => playsOfB - playsOfA || a.localeCompare(b))
    .map(([game]) => game);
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

function sumTotals(db: Db, scope: Scope, days: Days): Promise<Tally[]> {
  return totalsIn(db, scope, days)
    .select('userId')
    .select(SUMS.map((column) => sumOf(column).as(column)))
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
