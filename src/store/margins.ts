// The sums behind the fair rating. Each new result shifts the margin of everyone on its puzzle, so
// they are not kept in step as other totals are. A past month is rated once, and again after a
// change. Any other day is worked out from its results.

import { type SelectQueryBuilder, sql } from 'kysely';
import { ALL_TIME, type Days, daysOutside, periodAround } from '../core/calendar.ts';
import { FULL_MARGIN, type Margins } from '../core/fair.ts';
import { addUp, isRoundGame } from '../core/standings.ts';
import { resultsIn, type Scope, splitAtTotals, sumOf, totalsIn, totalsOf } from './scope.ts';
import type { Db, Tables } from './tables.ts';

const SUMS = ['margin', 'contests'] as const;

/** Each player's sums, in no order. Those who have left still count as opponents. */
export async function marginsIn(db: Db, scope: Scope, days: Days): Promise<Margins[]> {
  const sum = (totals: ReturnType<typeof totalsOf>): Promise<Margins[]> =>
    totals
      .select(['userId', ...SUMS.map((column) => sumOf(column).as(column))])
      .groupBy('userId')
      .execute();
  if (isRoundGame(scope.game)) {
    const [totals = days] = splitAtTotals(scope, days).totals;
    return sum(totalsIn(db, scope, totals));
  }

  const months = (await ratedMonths(db, scope.guildId))
    .map((firstDay) => periodAround(firstDay, 'month'))
    .filter(({ first, last }) => first >= days.first && last <= days.last);
  const firstDays = months.map(({ first }) => first);
  const parts =
    months.length > 0 ? [await sum(totalsOf(db, scope).where('firstDay', 'in', firstDays))] : [];
  for (const span of daysOutside(days, months)) {
    parts.push(await marginsOfResults(db, scope, span).execute());
  }
  return addUp(parts.flat(), SUMS);
}

/** The first days of the months before this day's that have results and are not rated, newest first. */
export async function monthsToRate(db: Db, guildId: string, today: number): Promise<number[]> {
  const rated = (await ratedMonths(db, guildId)).map((first) => periodAround(first, 'month'));
  const past = { ...ALL_TIME, last: periodAround(today, 'last-month').last };
  const months = [];
  for (const span of daysOutside(past, rated)) {
    const rows = await resultsIn(db, { guildId, game: 'all' }, span)
      .select('day')
      .distinct()
      .execute();
    months.push(...rows.map(({ day }) => periodAround(day, 'month').first));
  }
  return [...new Set(months)].sort((a, b) => b - a);
}

/** For a transaction that holds the server's lock, so that no result comes in halfway. */
export async function rateMonth(tx: Db, guildId: string, firstDay: number): Promise<void> {
  const month = marginsOfResults(tx, { guildId, game: 'all' }, periodAround(firstDay, 'month'));
  await tx
    .updateTable('resultTotals')
    .from(month.as('rated'))
    .set((eb) => ({ margin: eb.ref('rated.margin'), contests: eb.ref('rated.contests') }))
    .where((eb) => eb.and({ guildId, firstDay }))
    .whereRef('resultTotals.userId', '=', 'rated.userId')
    .whereRef('resultTotals.game', '=', 'rated.game')
    .execute();
  await tx
    .insertInto('ratedMonths')
    .values({ guildId, firstDay })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** For the transaction that changes the results of these days. */
export async function outdateRatings(
  tx: Db,
  guildId: string,
  days: ReadonlySet<number>,
): Promise<void> {
  if (days.size === 0) return;
  const months = new Set([...days].map((day) => periodAround(day, 'month').first));
  await tx
    .deleteFrom('ratedMonths')
    .where('guildId', '=', guildId)
    .where('firstDay', 'in', [...months])
    .execute();
}

/** Oldest first. */
async function ratedMonths(db: Db, guildId: string): Promise<number[]> {
  const query = db.selectFrom('ratedMonths').select('firstDay').where('guildId', '=', guildId);
  return (await query.orderBy('firstDay').execute()).map(({ firstDay }) => firstDay);
}

/** `marginOf` in SQL, summed by player and game. It is worked out once for each score on a puzzle. */
function marginsOfResults(
  db: Db,
  scope: Scope,
  days: Days,
): SelectQueryBuilder<Tables, never, Margins & { game: string }> {
  const field = sql`cast(sum(count(*)) over (partition by day, game) as integer)`;
  const notWorse = sql`cast(sum(count(*)) over (partition by day, game order by ranking) as integer)`;
  const lead = sql`${field} - 2 * ${notWorse} + count(*)`;
  // Null for someone who played alone.
  const margin = sql<number | null>`${sql.lit(FULL_MARGIN)} * (${lead}) / nullif(${field} - 1, 0)`;
  const scores = resultsIn(db, scope, days)
    .select(['day', 'game', 'ranking', margin.as('margin')])
    .groupBy(['day', 'game', 'ranking']);
  return db
    .selectFrom(scores.as('scores'))
    .crossJoin('results')
    .select((eb) => [
      'userId',
      'results.game',
      eb.fn.coalesce(sumOf('margin'), eb.lit(0)).as('margin'),
      eb.fn.count<number>('margin').as('contests'),
    ])
    .where('guildId', '=', scope.guildId)
    .whereRef('results.day', '=', 'scores.day')
    .whereRef('results.game', '=', 'scores.game')
    .whereRef('results.ranking', '=', 'scores.ranking')
    .groupBy(['userId', 'results.game']);
}
