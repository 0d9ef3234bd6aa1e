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
export async function longestRuns(db: Db, scope: YearScope, limit: number): Promise<Run[]> {
  const { guildId, game, days } = scope;
  const inside = await db
    .selectFrom('streaks')
    .select(['userId', 'firstDay as first', 'lastDay as last'])
    .where((eb) => eb.and({ guildId, game }))
    .where('firstDay', '>', days.first)
    // The plus sign keeps SQLite on the index by length, where it can stop after a few rows.
    .where(sql`+last_day`, '<', days.last)
    .where('userId', 'not in', leaversOf(db, guildId))
    .orderBy(sql`first_day - last_day`)
    .orderBy('firstDay')
    .orderBy('userId')
    .limit(limit)
    .execute();
  const atStart = await runsThrough(db, scope, days.first);
  const atEnd = (await runsThrough(db, scope, days.last)).filter(({ first }) => first > days.first);
  return [...atStart, ...inside, ...atEnd]
    .map(({ userId, first, last }) => ({
      userId,
      first: Math.max(first, days.first),
      last: Math.min(last, days.last),
    }))
    .sort((a, b) => a.first - a.last - (b.first - b.last) || a.first - b.first)
    .slice(0, limit);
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

/** The runs that hold a day. Of each player's, that can only be the first to end from then on. */
function runsThrough(db: Db, { guildId, game }: Scope, day: number): Promise<Run[]> {
  const nextEnd = db
    .selectFrom('streaks as later')
    .select((eb) => eb.fn.min('later.lastDay').as('lastDay'))
    .where('later.userId', '=', sql.ref<string>('members.userId'))
    .where((eb) => eb.and({ 'later.guildId': guildId, 'later.game': game }))
    .where('later.lastDay', '>=', day);
  return db
    .selectFrom('members')
    .crossJoin('streaks')
    .select(['streaks.userId', 'firstDay as first', 'lastDay as last'])
    .where((eb) =>
      eb.and({ 'members.guildId': guildId, 'streaks.guildId': guildId, game, departed: 0 }),
    )
    .whereRef('streaks.userId', '=', 'members.userId')
    .where('lastDay', '=', nextEnd)
    .where('firstDay', '<=', day)
    .orderBy('members.userId')
    .execute();
}
