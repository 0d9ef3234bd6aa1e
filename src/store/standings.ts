import { type AliasableExpression, type SelectQueryBuilder, sql } from 'kysely';
import { ALL_TIME, type Days } from '../core/calendar.ts';
import { GAME_IDS, type GameId } from '../core/games.ts';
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
  days: Days,
): Promise<Standing[]> {
  const totals = resultsIn(db, guildId, game, days)
    .select((eb) => [
      'userId',
      sql<number>`coalesce(sum(${sql.lit(POINTS_BASE)} - guesses), 0)`.as('points'),
      eb.fn.countAll<number>().as('played'),
      eb.fn.count<number>('guesses').as('wins'),
    ])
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
  days: Days = ALL_TIME,
): Promise<GameId | undefined> {
  // Counting each game's stretch of an index is several times as fast as grouping by game.
  const counts = await db
    .selectNoFrom(
      GAME_IDS.map((game, index) =>
        resultsIn(db, guildId, game, days)
          .select((eb) => eb.fn.countAll<number>().as('count'))
          .as(`game${index}`),
      ),
    )
    .executeTakeFirstOrThrow();
  const played = GAME_IDS.map((_, index) => counts[`game${index}`] ?? 0);
  const most = Math.max(...played);
  return most > 0 ? GAME_IDS[played.indexOf(most)] : undefined;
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

function resultsIn(
  db: Db,
  guildId: string,
  game: GameId,
  days: Days,
): SelectQueryBuilder<Tables, 'results', object> {
  const all = db.selectFrom('results').where('guildId', '=', guildId).where('game', '=', game);
  // Even a range that holds everything draws SQLite away from the index that is sorted by player.
  return days === ALL_TIME ? all : all.where((eb) => eb.between('day', days.first, days.last));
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
