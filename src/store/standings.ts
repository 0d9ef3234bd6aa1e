import { type AliasableExpression, sql } from 'kysely';
import { ALL_TIME, type Days } from '../core/calendar.ts';
import type { GameId } from '../core/games.ts';
import { POINTS_BASE } from '../core/standings.ts';
import { loadPlayer } from './players.ts';
import type { Db, Tables } from './tables.ts';

export interface Standing {
  readonly userId: string;
  readonly name: string;
  readonly points: number;
  readonly played: number;
  readonly wins: number;
}

export function dailyStandings(
  db: Db,
  guildId: string,
  game: GameId,
  { first, last }: Days,
): Promise<Standing[]> {
  const totals = db
    .selectFrom('results')
    .select((eb) => [
      'userId',
      sql<number>`coalesce(sum(${sql.lit(POINTS_BASE)} - guesses), 0)`.as('points'),
      eb.fn.countAll<number>().as('played'),
      eb.fn.count<number>('guesses').as('wins'),
    ])
    .where('guildId', '=', guildId)
    .where('game', '=', game)
    .where((eb) => eb.between('day', first, last))
    .groupBy('userId');
  return withNames(db, guildId, totals);
}

/** Counts the rounds that ended from the moment `since` on. */
export function hangmanStandings(db: Db, guildId: string, since: number): Promise<Standing[]> {
  const totals = db
    .selectFrom('hangmanScores')
    .select((eb) => [
      'userId',
      eb.fn.sum<number>('points').as('points'),
      eb.fn.countAll<number>().as('played'),
      eb.fn.sum<number>('solved').as('wins'),
    ])
    .where('guildId', '=', guildId)
    .where('endedAt', '>=', since)
    .groupBy('userId');
  return withNames(db, guildId, totals);
}

/** Leaves out the players who have opted out. */
export async function saveHangmanScores(db: Db, scores: Tables['hangmanScores'][]): Promise<void> {
  for (const score of scores) {
    const { optedOut } = await loadPlayer(db, score.userId);
    if (!optedOut) await db.insertInto('hangmanScores').values(score).execute();
  }
}

export async function mostPlayedGame(
  db: Db,
  guildId: string,
  { first, last }: Days = ALL_TIME,
): Promise<GameId | undefined> {
  const row = await db
    .selectFrom('results')
    .select('game')
    .where('guildId', '=', guildId)
    .where((eb) => eb.between('day', first, last))
    .groupBy('game')
    .orderBy((eb) => eb.fn.countAll(), 'desc')
    .orderBy('game')
    .executeTakeFirst();
  return row?.game;
}

/** The days on which someone in the server has a result, won or lost. */
export async function playedDays(db: Db, guildId: string): Promise<number[]> {
  const rows = await db
    .selectFrom('results')
    .select('day')
    .distinct()
    .where('guildId', '=', guildId)
    .execute();
  return rows.map(({ day }) => day);
}

function withNames(
  db: Db,
  guildId: string,
  totals: AliasableExpression<Omit<Standing, 'name'>>,
): Promise<Standing[]> {
  return db
    .selectFrom(totals.as('totals'))
    .innerJoin('members', 'members.userId', 'totals.userId')
    .select(['totals.userId', 'name', 'points', 'played', 'wins'])
    .where('guildId', '=', guildId)
    .orderBy('played')
    .orderBy('totals.userId')
    .execute();
}
