import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { backUp } from '../../src/store/backup.ts';
import { checkDatabase } from '../../src/store/checks.ts';
import { openDatabase } from '../../src/store/database.ts';
import { DatabaseRefusal } from '../../src/store/database-refusal.ts';
import { transferDatabase } from '../../src/store/transfer.ts';
import { bytesOf, makeSample } from '../cli/wordhall/host.ts';
import { scratchFolder } from '../support/database.ts';

const PAGE = 4096;
const scribble = (bytes) => bytes.fill(0xa5, 6 * PAGE, 9 * PAGE);
const fromTheFuture = (db) =>
  sql`insert into kysely_migration values ('9999-future', '2099-01-01')`.execute(db);

test.each([
  { what: 'a wrong key', madeWith: 'right', key: 'wrong', reason: 'DATABASE_KEY does not open' },
  { what: 'a missing key', madeWith: 'right', reason: 'set DATABASE_KEY' },
  { what: 'overwritten pages', spoil: scribble, reason: 'is damaged' },
  {
    what: 'overwritten encrypted pages',
    madeWith: 'k',
    key: 'k',
    spoil: scribble,
    reason: 'damaged',
  },
  {
    what: 'a file cut short',
    spoil: (bytes) => bytes.subarray(0, 10 * PAGE),
    reason: 'is damaged',
  },
  { what: 'a text file', spoil: () => 'Shopping list\n'.repeat(99), reason: 'no database' },
  { what: 'a newer release', change: fromTheFuture, reason: 'newer release' },
])('$what: refused by every use, and left untouched', async ({ madeWith, key, ...fault }) => {
  const { spoil = (bytes) => bytes, change, reason } = fault;
  const original = join(scratchFolder(), 'wordhall.db');
  await makeSample(original, madeWith, change);
  const folder = scratchFolder();
  const file = { kind: 'sqlite', path: join(folder, 'wordhall.db'), key };
  writeFileSync(file.path, spoil(readFileSync(original)));
  const before = bytesOf(file.path);

  const copy = join(folder, 'copy.db');
  for (const use of [
    () => openDatabase(file),
    () => checkDatabase(file),
    () => backUp(file, copy),
    () => transferDatabase(file, { kind: 'sqlite', path: copy, key: 'new' }),
  ]) {
    const refusal = await use().catch((error) => error);
    expect(refusal).toBeInstanceOf(DatabaseRefusal);
    expect(refusal.message).toContain(reason);
    expect(bytesOf(file.path) === before).toBe(true);
  }
  expect(readdirSync(folder).filter((name) => name.startsWith('copy'))).toEqual([]);
});

test('a key for a plain file points to transfer', async () => {
  const path = join(scratchFolder(), 'wordhall.db');
  await makeSample(path);
  await expect(openDatabase({ kind: 'sqlite', path, key: 'new' })).rejects.toThrow(
    'wordhall transfer',
  );
});

test('a folder is no database', async () => {
  await expect(openDatabase({ kind: 'sqlite', path: scratchFolder() })).rejects.toThrow('folder');
});

test('a file in use is refused under another name too', async () => {
  const folder = scratchFolder();
  const db = await openDatabase({ kind: 'sqlite', path: join(folder, 'real.db') });
  symlinkSync('real.db', join(folder, 'link.db'));
  await expect(openDatabase({ kind: 'sqlite', path: join(folder, 'link.db') })).rejects.toThrow(
    /^Another Wordhall process/,
  );
  await db.destroy();
});

test('a migration that fails halfway leaves none of its tables', async () => {
  const path = join(scratchFolder(), 'wordhall.db');
  const other = new Database(path);
  other.exec('create table rounds (theirs text)');
  await expect(openDatabase({ kind: 'sqlite', path })).rejects.toThrow(/up to date.*rounds/);
  const names = other.prepare('select name from sqlite_master').pluck().all();
  expect(names.filter((name) => !name.includes('kysely'))).toEqual(['rounds']);
});
