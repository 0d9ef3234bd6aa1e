import Database from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/store/database.ts';
import { changePlayer } from '../../src/store/players.ts';
import { freshDatabaseUrl } from '../support/database.ts';

test('after a write that met a lock, later writes are really committed', async () => {
  const path = await freshDatabaseUrl();
  const db = await openDatabase({ kind: 'sqlite', path });
  onTestFinished(() => db.destroy());
  const other = new Database(path);

  other.exec('begin immediate');
  await expect(changePlayer(db, 'refused', { hard: 1 })).rejects.toThrow('locked');
  other.exec('rollback');
  await changePlayer(db, 'alone', { hard: 1 });
  await db.transaction().execute((tx) => changePlayer(tx, 'in transaction', { hard: 1 }));

  expect(other.prepare('select user_id from players order by 1').pluck().all()).toEqual([
    'alone',
    'in transaction',
  ]);
});
