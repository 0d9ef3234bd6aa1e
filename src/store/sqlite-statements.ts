import type { SqliteDatabase, SqliteStatement } from 'kysely';
import type Database from 'libsql';
import { LRUCache } from 'lru-cache';

/** A checkpoint cannot run in a transaction, and reports a lock in its row instead of failing. */
const NEEDS_NO_LOCK = /^\s*(select|pragma wal_checkpoint)\b/i;
const OUTSIDE_TRANSACTIONS = /^\s*(begin|commit|rollback|vacuum|pragma)\b/i;

/** Reuses statements, as each holds native memory that the garbage collector does not see. */
export function statementsOf(database: Database.Database): SqliteDatabase['prepare'] {
  const statements = new LRUCache<string, SqliteStatement>({
    max: 200,
    memoMethod: (sql) => lockingFirst(database, sql),
  });
  return (sql) => statements.memo(sql);
}

/**
 * libsql leaves a prepared statement running when it finds the file locked, and from then on later
 * writes seem to succeed but are never committed. So every lock is taken by `exec`, which cleans up,
 * and any statement that is not known to be harmless counts as a write.
 */
function lockingFirst(database: Database.Database, sql: string): SqliteStatement {
  const statement = (database as SqliteDatabase).prepare(sql);
  // Kysely asks for it with every query, and libsql works it out each time.
  Object.defineProperty(statement, 'reader', { value: statement.reader });
  if (NEEDS_NO_LOCK.test(sql)) return statement;

  const execute: SqliteStatement['run'] = () => {
    database.exec(sql === 'begin' ? 'begin immediate' : sql);
    return { changes: 0, lastInsertRowid: 0 };
  };
  return {
    reader: statement.reader,
    run: OUTSIDE_TRANSACTIONS.test(sql)
      ? execute
      : (values) => withWriteLock(database, () => statement.run(values)),
    all: (values) => withWriteLock(database, () => statement.all(values)),
    iterate: (values) => statement.iterate(values),
  };
}

function withWriteLock<Value>(database: Database.Database, write: () => Value): Value {
  if (database.inTransaction) return write();
  database.exec('begin immediate');
  try {
    const value = write();
    database.exec('commit');
    return value;
  } finally {
    if (database.inTransaction) database.exec('rollback');
  }
}
