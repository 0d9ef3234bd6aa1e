import type { SqliteDatabase, SqliteStatement } from 'kysely';
import type Database from 'libsql';
import { LRUCache } from 'lru-cache';

const WRITE = /^(insert|update|delete) /;

/** Reuses statements, as each holds native memory that the garbage collector does not see. */
export function statementsOf(database: Database.Database): SqliteDatabase['prepare'] {
  const statements = new LRUCache<string, SqliteStatement>({
    max: 200,
    memoMethod: (sql) => lockingFirst(database, sql),
  });
  return (sql) => statements.memo(sql);
}

/**
 * libsql leaves a statement running when it finds the file locked, and from then on later writes
 * seem to succeed but are never committed. So the lock is taken by `exec`, which cleans up.
 */
function lockingFirst(database: Database.Database, sql: string): SqliteStatement {
  const statement = (database as SqliteDatabase).prepare(sql);
  if (sql !== 'begin' && !WRITE.test(sql)) return statement;

  const locked = <Value>(write: () => Value): Value => {
    if (database.inTransaction) return write();
    database.exec('begin immediate');
    try {
      const value = write();
      database.exec('commit');
      return value;
    } finally {
      if (database.inTransaction) database.exec('rollback');
    }
  };
  const begin: SqliteStatement['run'] = () => {
    database.exec('begin immediate');
    return { changes: 0, lastInsertRowid: 0 };
  };
  return {
    reader: statement.reader,
    run: sql === 'begin' ? begin : (values) => locked(() => statement.run(values)),
    all: (values) => locked(() => statement.all(values)),
    iterate: (values) => statement.iterate(values),
  };
}
