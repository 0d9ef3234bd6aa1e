import { type SelectQueryBuilder, sql } from 'kysely';
import type { Days } from '../core/calendar.ts';
import type { Contender, DaySums, Progress } from '../core/year/facts.ts';
import { leaversOf } from './members.ts';
import { resultsIn, type Scope, totalsIn } from './scope.ts';
import type { Db, Tables } from './tables.ts';

// What a year in review is made from: the results of a server's present members.

/** One game over whole months. */
export interface YearScope extends Scope {
  readonly days: Days;
}

export interface Run extends Days {
  readonly userId: string;
}

/** Most played first. */
export function resultsByGame(
  db: Db,
  scope: Omit<YearScope, 'game'>,
): Promise<{ game: string; played: number }[]> {
  return totalsOfPresent(db, { ...scope, game: 'all' })
    .select((eb) => ['game', eb.fn.sum<number>('played').as('played')])
    .groupBy('game')
    .orderBy('played', 'desc')
    .orderBy('game')
    .execute();
}

/** Oldest first, without the days that nobody played. */
export function sumsByDay(db: Db, scope: YearScope): Promise<DaySums[]> {
  return resultsIn(db, scope, scope.days)
    .select((eb) => [
      'day',
      eb.fn.countAll<number>().as('played'),
      eb.fn.sum<number>('won').as('wins'),
      eb.fn.sum<number>('averaged').as('averaged'),
    ])
    .where('userId', 'not in', leaversOf(db, scope.guildId))
    .groupBy('day')
    .orderBy('day')
    .execute();
}

/** A row a player with columns for each month, as a row a month would be twelve times the rows. */
export async function progressOfPlayers(
  db: Db,
  scope: YearScope,
  months: readonly Days[],
): Promise<Progress[]> {
  const upToEachMonth = (column: 'points' | 'played') =>
    months.map(({ first }, month) =>
      sql<number>`sum(case when first_day <= ${first} then ${sql.ref(column)} else 0 end)`.as(
        `${column}${month}`,
      ),
    );
  const rows: Record<string, string | number>[] = await totalsOfPresent(db, scope)
    .select('userId')
    .select([...upToEachMonth('points'), ...upToEachMonth('played')])
    .groupBy('userId')
    .orderBy('userId')
    .execute();
  return rows.map((row) => ({
    userId: String(row.userId),
    points: months.map((_, month) => Number(row[`points${month}`])),
    played: months.map((_, month) => Number(row[`played${month}`])),
  }));
}

/** The longest runs of wins, each cut to the days. Of equal ones, the earliest comes first. */
export function longestRuns(
  db: Db,
  { guildId, game, days }: YearScope,
  limit: number,
): Promise<Run[]> {
  const first = sql<number>`case when first_day < ${days.first} then ${days.first} else first_day end`;
  const last = sql<number>`case when last_day > ${days.last} then ${days.last} else last_day end`;
  return db
    .selectFrom('streaks')
    .select(['userId', first.as('first'), last.as('last')])
    .where((eb) => eb.and({ guildId, game }))
    .where('lastDay', '>=', days.first)
    .where('firstDay', '<=', days.last)
    .where('userId', 'not in', leaversOf(db, guildId))
    .orderBy(sql`${first} - ${last}`)
    .orderBy('firstDay')
    .orderBy('userId')
    .limit(limit)
    .execute();
}

/** Those whose points are nearest to `points`, less any who opted out of being compared. */
export async function playersNear(
  db: Db,
  scope: YearScope,
  points: number,
  limit: number,
): Promise<string[]> {
  const rows = await totalsOfPresent(db, scope)
    .select('userId')
    .groupBy('userId')
    .having(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('players')
            .select('optedOut')
            .whereRef('players.userId', '=', 'resultTotals.userId')
            .where('optedOut', '=', 1),
        ),
      ),
    )
    .orderBy(sql`abs(sum(points) - ${points})`)
    .orderBy('userId')
    .limit(limit)
    .execute();
  return rows.map(({ userId }) => userId);
}

export async function contender(db: Db, scope: YearScope, userId: string): Promise<Contender> {
  // `score` is in no index. Without it SQLite prefers the index by day, and reads everyone's year.
  const rows = await resultsIn(db, scope, scope.days)
    .select(['day', 'ranking', 'score'])
    .where('userId', '=', userId)
    .execute();
  return { userId, ranks: new Map(rows.map(({ day, ranking }) => [day, ranking])) };
}

function totalsOfPresent(
  db: Db,
  scope: YearScope,
): SelectQueryBuilder<Tables, 'resultTotals', object> {
  return totalsIn(db, scope, scope.days).where('userId', 'not in', leaversOf(db, scope.guildId));
}
