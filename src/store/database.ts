import { existsSync } from 'node:fs';
import { checkWritable } from './file-checks.ts';
import type { DatabaseLocation, PostgresServer, SqliteFile } from './location.ts';
import { isUpToDate, migrate } from './migrate.ts';
import { withCamelCase } from './naming.ts';
import type { Db } from './tables.ts';

// Each driver is loaded only when it is needed: libsql is native code, which some systems lack.

/** Opens or creates the database and brings it up to date. One that is refused stays as it was. */
export function openDatabase(location: DatabaseLocation): Promise<Db> {
  return location.kind === 'sqlite' ? openSqlite(location) : openPostgres(location);
}

/** Opens an existing database to read it, without migrating it or locking anyone out. */
export async function inspectDatabase(location: DatabaseLocation): Promise<Db> {
  const dialect =
    location.kind === 'sqlite'
      ? (await import('./sqlite.ts')).readOnlySqlite(location)
      : (await import('./postgres.ts')).postgres(location);
  return prepared(withCamelCase(location.kind, dialect), isUpToDate);
}

async function openSqlite(file: SqliteFile): Promise<Db> {
  const { writableSqlite } = await import('./sqlite.ts');
  checkWritable(file.path);
  if (existsSync(file.path)) await (await inspectDatabase(file)).destroy();
  return prepared(withCamelCase('sqlite', writableSqlite(file)), migrate);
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
