import { type Selectable, sql } from 'kysely';
import { type Db, NO_SERVER, type Tables } from './tables.ts';

export type Player = Selectable<Tables['players']>;
export type PlayerChanges = Partial<Omit<Player, 'userId'>>;

/** A player who has changed nothing has no row, and gets the defaults. */
export async function loadPlayer(db: Db, userId: string): Promise<Player> {
  // Every interaction asks this, and building the query would take longer than running it.
  const { rows } = await sql<Player>`select * from players where user_id = ${userId}`.execute(db);
  return (
    rows[0] ?? {
      userId,
      language: null,
      timeZone: null,
      timeZoneSetAt: null,
      colours: null,
      hard: 0,
      optedOut: 0,
      privateLetters: 0,
      chosenRoundId: null,
      chosenAt: null,
    }
  );
}

/** Fields that are undefined stay as they were. */
export function changePlayer(db: Db, userId: string, changes: PlayerChanges): Promise<Player> {
  return db
    .insertInto('players')
    .values({ userId, ...changes })
    .onConflict((conflict) => conflict.column('userId').doUpdateSet({ userId, ...changes }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** The server in which a player last had a result or opened a daily word. */
export async function lastServerOf(db: Db, userId: string): Promise<string | undefined> {
  const latestIn = (table: 'games' | 'results') =>
    db
      .selectFrom(table)
      .select(['guildId', 'day'])
      .where('userId', '=', userId)
      .where('guildId', '!=', NO_SERVER)
      .where('day', 'is not', null)
      .orderBy('day', 'desc')
      .orderBy('guildId')
      .limit(1)
      .$narrowType<{ guildId: string; day: number }>()
      .executeTakeFirst();
  const [opened, result] = await Promise.all([latestIn('games'), latestIn('results')]);
  return (result && result.day > (opened?.day ?? 0) ? result : opened)?.guildId;
}
