import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { SqliteAdapter, sql } from 'kysely';
import type { Db, Tables } from './tables.ts';

// What deleting much, and deleting for good, take on SQLite.

const ROWS_A_TURN = 200;
const LOG = { tries: 10, pauseMs: 500 };

type ServerTable = {
  [Name in keyof Tables]: Tables[Name] extends { guildId: string } ? Name : never;
}[keyof Tables];

/**
 * SQLite runs on the bot's thread, and few tables have an index by server. So the table is walked
 * a stretch at a time, with players' events in between.
 */
export async function deleteServerRows(db: Db, table: ServerTable, guildId: string): Promise<void> {
  const rows = db.deleteFrom(table).where('guildId', '=', guildId);
  if (!isSqlite(db)) return void (await rows.execute());
  for (let after = 0; ; await nextTurn()) {
    const stretch = await sql<{ last: number | null }>`
      select max(rowid) as last from (
        select rowid from ${sql.table(table)} where rowid > ${after} order by rowid limit ${ROWS_A_TURN}
      )`.execute(db);
    const last = stretch.rows[0]?.last;
    if (!last) return;
    // The plus sign keeps SQLite from preferring an index by server, which would reread them all.
    await sql`delete from ${sql.table(table)}
      where rowid > ${after} and rowid <= ${last} and +guild_id = ${guildId}`.execute(db);
    after = last;
  }
}

/**
 * SQLite overwrites deleted rows in its file, but its log keeps them until it is emptied. That has
 * to wait for readers, such as a backup. If they take too long, the next call makes up for it.
 */
export async function emptyLog(db: Db): Promise<void> {
  for (let tries = 0; isSqlite(db) && tries < LOG.tries; tries++) {
    const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
    if (!rows[0]?.busy) return;
    await sleep(LOG.pauseMs);
  }
}

function isSqlite(db: Db): boolean {
  return db.getExecutor().adapter instanceof SqliteAdapter;
}
