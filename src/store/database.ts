import { existsSync } from 'node:fs';
import { CamelCasePlugin, type Dialect, Kysely } from 'kysely';
import { isUpToDate, migrate } from './migrate.ts';
import { type PostgresServer, postgres } from './postgres.ts';
import { readOnlySqlite, writableSqlite } from './sqlite.ts';
import { checkWritable, type SqliteFile } from './sqlite-file.ts';
import type { Db } from './tables.ts';

export type DatabaseLocation = SqliteFile | PostgresServer;

/** Opens or creates the database and brings it up to date. One that is refused stays as it was. */
export async function openDatabase(location: DatabaseLocation): Promise<Db> {
  if (location.kind === 'sqlite') checkWritable(location.path);
  if (location.kind === 'postgres' || existsSync(location.path)) {
    await (await inspectDatabase(location)).destroy();
  }
  return prepared(
    location.kind === 'sqlite' ? writableSqlite(location) : postgres(location),
    migrate,
  );
}

/** Opens an existing database to read it, without migrating it or locking anyone out. */
export function inspectDatabase(location: DatabaseLocation): Promise<Db> {
  const dialect = location.kind === 'sqlite' ? readOnlySqlite(location) : postgres(location);
  return prepared(dialect, isUpToDate);
}

async function prepared(dialect: Dialect, prepare: (db: Db) => Promise<unknown>): Promise<Db> {
  const db: Db = new Kysely({ dialect, plugins: [new CamelCasePlugin()] });
  try {
    await prepare(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
