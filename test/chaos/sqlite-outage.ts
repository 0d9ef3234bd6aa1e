import Database from 'libsql';

/** A SQLite file that goes away, as far as one can: another connection holds its write lock. */
export function lockableSqlite(path) {
  let holder;
  return {
    url: path,
    stop() {
      holder = new Database(path, { timeout: 10_000 });
      holder.exec('begin immediate');
    },
    start() {
      holder.exec('rollback');
      holder.close();
    },
  };
}
