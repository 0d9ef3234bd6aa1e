import { join } from 'node:path';
import { sql } from 'kysely';
import { parseDatabaseUrl } from '../../src/cli/bot/config.ts';
import { dayAt } from '../../src/core/calendar.ts';
import { openDatabase } from '../../src/store/database.ts';
import type { DatabaseLocation } from '../../src/store/location.ts';
import { monthsToRate, rateMonth } from '../../src/store/margins.ts';
import type { Db } from '../../src/store/tables.ts';
import { heading } from './figures.ts';
import { addHangmanScores, addMembers, addResults } from './history.ts';
import { timed, times } from './load.ts';
import { scratchFolder, withPostgres } from './stage.ts';

export const PLAYERS = 1000;
const DAYS = 3 * 365;
const HANGMAN_DAYS = 60;

export const guildId = '1200000000000000001';
export const userIds = times(PLAYERS, (index) =>
  String(10n ** 18n + BigInt(index) * 799_999_999_999_937n),
);
export const today = dayAt(Date.now(), 'UTC');

export interface LargeServer {
  readonly db: Db;
  readonly location: DatabaseLocation;
  /** How long each month took to rate. */
  readonly ratingMs: readonly number[];
}

/** Fills each kind of database in turn with one server that has played every day for years. */
export async function withLargeServer(
  measure: (server: LargeServer) => Promise<void>,
): Promise<void> {
  async function inDatabase(name: string, url: string): Promise<void> {
    heading(`${name}: ${PLAYERS} daily players over ${DAYS} days in one server`);
    const location = parseDatabaseUrl(url);
    const db = await openDatabase(location);
    await addMembers(
      db,
      userIds.map((userId) => ({ guildId, userId })),
    );
    await addResults(db, DAYS);
    await addHangmanScores(db, HANGMAN_DAYS);
    // What autovacuum and the bot would have done over that many days.
    const vacuum = async () => location.kind === 'postgres' && sql`vacuum analyze`.execute(db);
    await vacuum();
    const ratingMs: number[] = [];
    for (const month of await monthsToRate(db, guildId, today)) {
      ratingMs.push(
        await timed(() => db.transaction().execute((tx) => rateMonth(tx, guildId, month))),
      );
    }
    await vacuum();
    await measure({ db, location, ratingMs });
    await db.destroy();
  }

  await inDatabase('SQLite', join(scratchFolder(), 'large.db'));
  await withPostgres(({ url }) => inDatabase('PostgreSQL', url));
}
