import { existsSync } from 'node:fs';
import { sql } from 'kysely';
import { checkWritable } from './file-checks.ts';
import type { DatabaseLocation, PostgresServer, SqliteFile } from './location.ts';
import { isUpToDate, migrate, refusalFor } from './migrate.ts';
import { withCamelCase } from './naming.ts';
import type { Db } from './tables.ts';

// Each driver is loaded only when it is needed: libsql is native code, which some systems lack.

/** Opens or creates the database and brings it up to date. One that is refused stays as it was. */
export function openDatabase(location: DatabaseLocation): Promise<Db> {
  return location.kind === 'sqlite' ? openSqlite(location) : openPostgres(location);
}

/** Opens an existing database to read it, without migrating it or locking anyone out. */
export async function inspectDatabase(location: DatabaseLocation): Promise<Db> {
  return prepared(await openToRead(location), isUpToDate);
}

async function openToRead(location: DatabaseLocation): Promise<Db> {
  const dialect =
    location.kind === 'sqlite'
      ? (await import('./sqlite.ts')).readOnlySqlite(location)
      : (await import('./postgres.ts')).postgres(location);
  return withCamelCase(location.kind, dialect);
}

async function openSqlite(file: SqliteFile): Promise<Db> {
  const { writableSqlite } = await import('./sqlite.ts');
  checkWritable(file.path);
  const isCurrent = existsSync(file.path) && (await isSoundAndCurrent(file));
  return prepared(withCamelCase('sqlite', writableSqlite(file)), (db) =>
    isCurrent ? connect(db) : migrate(db),
  );
}

/** Takes the file's lock now, so that a second process is refused before it logs in. */
async function connect(db: Db): Promise<void> {
  await sql`select 1`.execute(db).catch((error: unknown) => {
    throw refusalFor(error);
  });
}

/** Refuses a file that is damaged or from a newer release, before anything is written to it. */
async function isSoundAndCurrent(file: SqliteFile): Promise<boolean> {
  const db = await openToRead(file);
  return isUpToDate(db).finally(() => db.destroy());
}

async function openPostgres(server: PostgresServer): Promise<Db> {
  const { patientPostgres, postgres } = await import('./postgres.ts');
  return prepared(withCamelCase('postgres', postgres(server)), async (db) => {
    if (await isUpToDate(db)) return;
    await (await prepared(withCamelCase('postgres', patientPostgres(server)), migrate)).destroy();
  });
}

async function prepared(db: Db, prepare: (db: Db) => Promise<unknown>): Promise<Db> {
  try {
    await prepare(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
