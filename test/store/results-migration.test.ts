import { CamelCasePlugin, Kysely, sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { parseDatabaseUrl } from '../../src/cli/bot/config.ts';
import { DAY } from '../../src/core/calendar.ts';
import { BUILT_IN, guessingResult } from '../../src/core/dailies/index.ts';
import { migrate } from '../../src/store/migrate.ts';
import { createTables } from '../../src/store/migrations/0001-tables.ts';
import { addResultLedger } from '../../src/store/migrations/0006-results.ts';
import { addDayBoards } from '../../src/store/migrations/0008-recaps.ts';
import { addCards } from '../../src/store/migrations/0010-cards.ts';
import { addStandingMessages } from '../../src/store/migrations/0012-standing-messages.ts';
import { postgres } from '../../src/store/postgres.ts';
import { writableSqlite } from '../../src/store/sqlite.ts';
import { freshDatabase, freshDatabaseUrl } from '../support/database.ts';
import { storeClaim, withdrawClaims } from './ledger.ts';

const SOURCES = [null, 'activity', 'paste', 'played'];
const MARKS = { c: 'correct', p: 'present', a: 'absent' };

/** The first server's days hold 29 February 2024, and the second's New Year. */
const FIRST_DAYS = { 1: 19_777, 2: 20_448, '': 20_800 };

/** Rows as release 1.0.0 wrote them, with gaps, ties, losses and every source. */
const RELEASED = ['1', '2', ''].flatMap((guildId) =>
  ['11', '12', '13'].flatMap((userId, user) =>
    Array.from({ length: 24 }, (_, index) => {
      const mix = (index * 7 + user * index + guildId.length) % 11;
      const authority = 1 + (index % 3);
      return {
        guildId,
        userId,
        game: index % 2 ? 'wordle' : 'wordhall-nl',
        day: FIRST_DAYS[guildId] + Math.floor(index / 2),
        guesses: mix > 8 ? null : 1 + (mix % 6),
        hard: mix % 2,
        grid: authority === 1 || mix === 3 ? '' : 'apcaa ccccc',
        authority,
        messageId: authority === 3 ? null : `9${guildId}${userId}${100 + index}`,
        statedAt: 1_800_000_000_000 + index,
      };
    }).filter((_, index) => (index + user) % 7 > 0),
  ),
);

async function released() {
  const location = parseDatabaseUrl(await freshDatabaseUrl());
  const dialect = location.kind === 'sqlite' ? writableSqlite(location) : postgres(location);
  const db = new Kysely({ dialect, plugins: [new CamelCasePlugin()] });
  onTestFinished(() => db.destroy());
  await createTables(db);
  await db.insertInto('results').values(RELEASED).execute();
  return db;
}

async function migrated() {
  const db = await released();
  await sql`create table kysely_migration (name text primary key, timestamp text)`.execute(db);
  await sql`insert into kysely_migration values ('0001-tables', '2026-01-01T00:00:00Z')`.execute(
    db,
  );
  await migrate(db);
  return db;
}

async function recordedAnew() {
  const db = await freshDatabase();
  await db.transaction().execute(async (tx) => {
    for (const [index, { grid, hard, authority, messageId, ...row }] of RELEASED.entries()) {
      const rows = (grid.match(/\S+/g) ?? []).map((codes) => [...codes].map((code) => MARKS[code]));
      const result = guessingResult({
        ...row,
        game: BUILT_IN.get(row.game),
        hard: hard === 1,
        rows,
      });
      const claim = { ...row, result, source: SOURCES[authority] };
      await storeClaim(tx, { ...claim, messageId: messageId ?? `played ${index}` });
    }
  });
  return db;
}

async function tablesOf(db) {
  const rowsOf = async (table) => {
    const { rows } = await sql`select * from ${sql.table(table)}`.execute(db);
    return rows.map((row) => JSON.stringify(row).replace(/"played \d+"/, '""')).sort();
  };
  return Promise.all(['claims', 'results', 'resultTotals', 'streaks'].map(rowsOf));
}

test("release 1.0.0's results become what recording them today gives, and can be withdrawn", async () => {
  const [old, anew] = [await migrated(), await recordedAnew()];
  const before = await tablesOf(old);
  expect(before[1]).toHaveLength(RELEASED.length);
  expect(before).toEqual(await tablesOf(anew));

  const { messageId } = RELEASED.find((row) => row.messageId && row.guesses === 1);
  for (const db of [old, anew]) await withdrawClaims(db, messageId);
  const after = await tablesOf(old);
  expect(after[1]).toHaveLength(RELEASED.length - 1);
  expect(after).toEqual(await tablesOf(anew));
});

test('cards and recaps become standing messages, and messages without a channel are read again', async () => {
  const db = await released();
  await addResultLedger(db);
  await addDayBoards(db);
  await addCards(db);
  const insert = (table, row) => db.insertInto(table).values(row).execute();
  const place = { guildId: '1', channelId: '5' };
  const claim = { guildId: '1', game: 'wordle', day: 100, won: 1, detail: '{}', bare: 0 };
  await insert('claims', { ...claim, userId: '21', messageId: 'paste', source: 'paste' });
  await insert('claims', { ...claim, userId: '22', messageId: 'share', source: 'share' });
  await insert('resultMessages', { ...place, id: 'share', sentAt: 1 });
  const delivery = { ...place, messageId: 'up', posting: 0 };
  await insert('cards', { ...delivery, id: 'paste', pasteId: 'paste', fingerprint: '' });
  const recap = { id: 'recap', kind: 'recap', day: 100, championsFrom: 100, version: 3 };
  await insert('dayMessages', { ...delivery, ...recap });
  const mark = { guildId: '1', follower: 'recap', subject: '100', version: 0, attempts: 2 };
  await insert('resultMarks', { ...mark, dueAt: 7 });
  const claims = () => db.selectFrom('claims').selectAll().execute();
  const before = await claims();
  await addStandingMessages(db);

  expect(await db.selectFrom('standingMessages').selectAll().orderBy('id').execute()).toMatchObject(
    [
      {
        id: 'paste',
        kind: 'card',
        pasteId: 'paste',
        userId: '21',
        messageId: 'up',
        redrawAt: null,
      },
      { id: 'recap', firstDay: 69, day: 100, messageId: 'up', redrawAt: 7 },
      { id: 'share', kind: 'card', pasteId: null, userId: '22', messageId: 'share' },
    ],
  );
  expect(await claims()).toEqual(before);
  const since = expect.closeTo(1_800_000_000_000 - 7 * DAY, -2);
  expect(await db.selectFrom('owedReadings').selectAll().orderBy('guildId').execute()).toEqual([
    { guildId: '1', since },
    { guildId: '2', since },
  ]);
});
