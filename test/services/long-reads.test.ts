import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { LARGE_SERVER, LongReads } from '../../src/services/worker/long-reads.ts';
import { openDatabase } from '../../src/store/database.ts';
import { scratchFolder } from '../support/database.ts';

async function setUp(key) {
  const location = { kind: 'sqlite', path: join(scratchFolder(), 'wordhall.db'), key };
  const db = await openDatabase(location);
  const reads = new LongReads(db, location);
  onTestFinished(() => reads.close().then(() => db.destroy()));
  const addMember = (guildId, userId) =>
    db.insertInto('members').values({ guildId, userId, name: 'Ann', username: 'ann' }).execute();
  await addMember('small', '0');
  for (let index = 0; index < LARGE_SERVER; index++) await addMember('large', String(index));
  return { db, reads, addMember };
}

const membersOf = (db) =>
  db.selectFrom('members').selectAll().where('guildId', '=', 'large').orderBy('userId').execute();

test.each([undefined, 'key'])(
  'with the key %s, a large server is read elsewhere, up to its newest write',
  async (key) => {
    const { db, reads, addMember } = await setUp(key);
    const elsewhere = await reads.for({ guildId: 'large' });
    expect(elsewhere).not.toBe(db);
    expect(await membersOf(elsewhere)).toEqual(await membersOf(db));
    await addMember('large', 'newest');
    expect(await membersOf(elsewhere)).toHaveLength(LARGE_SERVER + 1);
    await expect(elsewhere.deleteFrom('members').execute()).rejects.toThrow();
    expect(await membersOf(elsewhere)).toHaveLength(LARGE_SERVER + 1);
  },
);

test('a small server costs no thread', async () => {
  const { db, reads } = await setUp();
  expect(await reads.for({ guildId: 'small' })).toBe(db);
});
