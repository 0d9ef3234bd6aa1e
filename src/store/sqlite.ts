import { closeSync, existsSync, openSync, realpathSync } from 'node:fs';
import { type Dialect, SqliteAdapter, type SqliteDatabase, SqliteDialect } from 'kysely';
import Database from 'libsql';
import { DatabaseRefusal } from './database-refusal.ts';
import { cannotWrite, checkExists, codeOf } from './file-checks.ts';
import type { SqliteFile } from './location.ts';
import { connect } from './sqlite-connection.ts';
import { statementsOf } from './sqlite-statements.ts';

/** Opens the file for writing, and holds it against other processes until it is closed. */
export function writableSqlite(file: SqliteFile): Dialect {
  return new TransactionalSqlite({
    database: async (): Promise<SqliteDatabase> => {
      const lock = takeLock(file.path);
      const database = connect(file, 'rw');
      database.exec('pragma journal_mode = wal; pragma synchronous = full');
      database.exec('pragma foreign_keys = on; pragma secure_delete = on');
      // Waiting for a lock stops the whole bot. Failing soon leaves time to tell the player.
      database.exec('pragma busy_timeout = 25');
      return {
        prepare: statementsOf(database),
        get inTransaction() {
          return database.inTransaction;
        },
        close() {
          // libsql only really closes once its statements are collected, too late for this.
          database.exec('pragma wal_checkpoint(truncate)');
          database.close();
          lock.close();
        },
      };
    },
  });
}

/** Opens the file without changing it, also while a bot runs. Refuses one that is not sound. */
export function readOnlySqlite(file: SqliteFile): Dialect {
  return new SqliteDialect({
    database: async (): Promise<SqliteDatabase> => {
      checkExists(file.path);
      try {
        const database = connect(file, 'ro');
        const [verdict] = database.prepare('pragma quick_check(1)').pluck().all();
        if (verdict !== 'ok') throw new Database.SqliteError(String(verdict), 'SQLITE_CORRUPT');
        return database as SqliteDatabase;
      } catch (cause) {
        throw new DatabaseRefusal(whyUnreadable(file, cause), { cause });
      }
    },
  });
}

/**
 * The lock is an open transaction on a file of its own: the system frees it however the process
 * ends, and backups can still read the database itself.
 */
export function takeLock(path: string): { close(): void } {
  try {
    if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
    const lock = new Database(`${realpathSync(path)}.lock`);
    lock.exec('pragma journal_mode = off; begin exclusive');
    return lock;
  } catch (cause) {
    if (codeOf(cause) !== 'SQLITE_BUSY') throw cannotWrite(`${path}.lock`, cause);
    throw new DatabaseRefusal(
      `Another Wordhall process is using ${path}. Stop that one first: a SQLite file serves one process, and only PostgreSQL serves several.`,
      { cause },
    );
  }
}

function whyUnreadable({ path, key }: SqliteFile, cause: unknown): string {
  const code = codeOf(cause);
  if (code.startsWith('SQLITE_CORRUPT')) {
    return `${path} is damaged and was left untouched. Restore a backup.`;
  }
  if (code !== 'SQLITE_NOTADB') {
    return `Cannot read ${path}. Check that this user may read it and write to its folder (${code}).`;
  }
  return key
    ? `DATABASE_KEY does not open ${path}: the key is wrong, the file is damaged, or it is not encrypted yet (wordhall transfer encrypts it). It was left untouched.`
    : `${path} is encrypted, damaged or no database, and was left untouched. If it is encrypted, set DATABASE_KEY.`;
}

/** Kysely migrates SQLite outside a transaction, where a crash would leave half the tables. */
class TransactionalSqlite extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new (class extends SqliteAdapter {
      override get supportsTransactionalDdl(): boolean {
        return true;
      }
    })();
  }
}
