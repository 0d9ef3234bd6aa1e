// The sums behind the fair rating. Each new result shifts the margin of everyone on its puzzle, so
// they are not kept in step as other totals are. A month is rated as far as it is settled, and
// again after a change. Any other day is worked out from its results.

import { type SelectQueryBuilder, sql } from 'kysely';
import { ALL_TIME, type Days, daysOutside, periodAround } from '../core/calendar.ts';
import { FULL_MARGIN, type Margins } from '../core/fair.ts';
import { addUp, isRoundGame, ROUND_GAMES } from '../core/standings.ts';
import { resultsIn, type Scope, splitAtTotals, sumOf, totalsIn, totalsOf } from './scope.ts';
import type { Db, Tables } from './tables.ts';

const SUMS = ['margin', 'contests'] as const;
/** A puzzle can be pasted for two more days. */
const SETTLED_AFTER_DAYS = 3;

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

  const months = (await ratedMonths(db, scope.guildId)).filter(
    ({ first, last }) => first >= days.first && last <= days.last,
  );
  const firstDays = months.map(({ first }) => first);
  const parts =
    months.length > 0 ? [await sum(totalsOf(db, scope).where('firstDay', 'in', firstDays))] : [];
  for (const span of daysOutside(days, months)) {
    parts.push(await marginsOfResults(db, scope, span).execute());
  }
  return addUp(parts.flat(), SUMS);
}

/** The settled days of each month in which some of those have results and are not rated. */
export async function monthsToRate(db: Db, guildId: string, today: number): Promise<Days[]> {
  const settled = { ...ALL_TIME, last: today - SETTLED_AFTER_DAYS };
  const rated = (await ratedMonths(db, guildId)).filter(({ first }) => first <= settled.last);
  const months = new Map<number, Days>();
  for (const span of daysOutside(settled, rated)) {
    const days = resultsIn(db, { guildId, game: 'all' }, span).select('day').distinct();
    for (const { day } of await days.execute()) {
      const { first, last } = periodAround(day, 'month');
      months.set(first, { first, last: Math.min(last, settled.last) });
    }
  }
  return [...months.values()];
}

/** For a transaction that holds the server's lock, so that no result comes in halfway. */
export async function rateMonth(tx: Db, guildId: string, days: Days): Promise<void> {
  const { first: firstDay, last: lastDay } = days;
  const month = marginsOfResults(tx, { guildId, game: 'all' }, days);
  // For a player whose only results that are left in the month are later ones.
  await tx
    .updateTable('resultTotals')
    .set({ margin: 0, contests: 0 })
    .where((eb) => eb.and({ guildId, firstDay }))
    .where('game', 'not in', ROUND_GAMES)
    .execute();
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
    .values({ guildId, firstDay, lastDay })
    .onConflict((conflict) => conflict.columns(['guildId', 'firstDay']).doUpdateSet({ lastDay }))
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
    .where('lastDay', '>=', Math.min(...days))
    .execute();
}

/** Oldest first. */
function ratedMonths(db: Db, guildId: string): Promise<Days[]> {
  return db
    .selectFrom('ratedMonths')
    .select(['firstDay as first', 'lastDay as last'])
    .where('guildId', '=', guildId)
    .orderBy('firstDay')
    .execute();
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
    .where((eb) => eb.between('results.day', days.first, days.last))
    .whereRef('results.day', '=', 'scores.day')
    .whereRef('results.game', '=', 'scores.game')
    .whereRef('results.ranking', '=', 'scores.ranking')
    .groupBy(['userId', 'results.game']);
}
