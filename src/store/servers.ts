import { type Selectable, sql } from 'kysely';
import { deleteServerRows } from './sweeping.ts';
import { type Db, NO_SERVER, type Tables } from './tables.ts';

export type Server = Selectable<Tables['servers']>;
export type ServerChanges = Partial<Omit<Server, 'guildId'>>;

const DEFAULTS: Omit<Server, 'guildId'> = {
  language: null,
  timeZone: null,
  timeZoneSetAt: null,
  colours: null,
  allowOffensive: 0,
  tracking: 1,
  trackingChannelId: null,
  cards: 0,
  scene: 'gallows',
  ranking: 'points',
  hangmanChannelId: null,
  todayChannelId: null,
  greeted: 0,
  removedAt: null,
};

const SERVER_TABLES = [
  'claims',
  'results',
  'resultTotals',
  'streaks',
  'withdrawnScores',
  'rulings',
  'resultMessages',
  'resultMarks',
  'owedReadings',
  'ratedMonths',
  'rounds',
  'members',
  'recaps',
  'seasons',
  'titles',
  'titleReviews',
  'roleHolders',
  'standingMessages',
  'reminders',
  'imports',
  'fileImports',
  'wordLists',
  'gameReadings',
  'serverGames',
  'playedEntries',
  'servers',
] as const;

export async function loadServer(db: Db, guildId: string): Promise<Server> {
  // Every interaction asks this, and building the query would take longer than running it.
  const query = sql<Server>`select * from servers where guild_id = ${guildId}`;
  const row = guildId === NO_SERVER ? undefined : (await query.execute(db)).rows[0];
  return row ?? { guildId, ...DEFAULTS };
}

/** Fields that are undefined stay as they were. */
export function changeServer(db: Db, guildId: string, changes: ServerChanges): Promise<Server> {
  return db
    .insertInto('servers')
    .values({ guildId, ...changes })
    .onConflict((conflict) => conflict.column('guildId').doUpdateSet({ guildId, ...changes }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Gives the server if the bot has yet to introduce itself there, and to one caller only. */
export function claimGreeting(db: Db, guildId: string): Promise<Server | undefined> {
  return db
    .insertInto('servers')
    .values({ guildId, greeted: 1 })
    .onConflict((conflict) =>
      conflict.column('guildId').doUpdateSet({ greeted: 1 }).where('servers.greeted', '=', 0),
    )
    .returningAll()
    .executeTakeFirst();
}

export function knownServers(db: Db): Promise<Pick<Server, 'guildId' | 'removedAt'>[]> {
  return db.selectFrom('servers').select(['guildId', 'removedAt']).execute();
}

/** The server's own row goes last, so a deletion that is cut short is taken up again. */
export async function deleteServer(db: Db, guildId: string): Promise<void> {
  await db.transaction().execute(async (tx) => {
    const rounds = tx.selectFrom('rounds').select('id').where('guildId', '=', guildId);
    await tx.deleteFrom('games').where('roundId', 'in', rounds).execute();
    await tx
      .deleteFrom('games')
      .where('guildId', '=', guildId)
      .where('list', 'is not', null)
      .execute();
    await tx
      .updateTable('games')
      .set({ guildId: null, channelId: null })
      .where('guildId', '=', guildId)
      .execute();
  });
  for (const table of SERVER_TABLES) await deleteServerRows(db, table, guildId);
}
