import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { parseDatabaseUrl } from '../../src/cli/bot/config.ts';
import { openDatabase } from '../../src/store/database.ts';
import { changePlayer } from '../../src/store/players.ts';
import { aHost, expectRefusal, makeSample } from '../cli/wordhall/host.ts';
import { everyRow } from '../store/sample.ts';
import { freshDatabaseUrl } from '../support/database.ts';
import { textOf } from '../support/messages.ts';
import { startDiscord } from '../support/world.ts';

async function open(url) {
  const db = await openDatabase(parseDatabaseUrl(url));
  onTestFinished(() => db.destroy());
  return db;
}

const addManyPlayers = (db) =>
  sql`with recursive n(i) as (select 1 union all select i + 1 from n where i < 1500)
      insert into players (user_id) select 'player ' || i from n`.execute(db);

test.each([
  ['a plain file, given both ends', undefined, (url) => [['wordhall.db', url], {}]],
  ['an encrypted file, given the target', 'key', (url) => [[url], {}]],
  ['an encrypted file, given the source', 'key', (url) => [['wordhall.db'], { DATABASE_URL: url }]],
])('transfer copies every row of %s', async (_, key, commandLine) => {
  const host = aHost({ DATABASE_KEY: key });
  const rows = await makeSample(host.path(), key, addManyPlayers);
  const url = await freshDatabaseUrl();
  const [args, settings] = commandLine(url);
  const { status, stdout, stderr } = await host.run(['transfer', ...args], settings);

  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toContain('1502  players');
  expect(stdout).not.toContain('postgres://');
  expect(await everyRow(await open(url))).toEqual(rows);
});

test('a game begun on SQLite goes on after the transfer', async () => {
  const { discord, ann } = await startDiscord();
  const host = aHost(discord.variables);
  const before = await host.start();
  await ann.command('wordle guess', { word: 'fuzzy' });
  // Killed, the bot leaves its last moves in the log beside the file.
  await before.kill('SIGKILL');

  const DATABASE_URL = await freshDatabaseUrl();
  expect((await host.run(['transfer', DATABASE_URL])).status).toBe(0);
  await host.start({ DATABASE_URL });
  expect(textOf((await ann.command('wordle play')).message)).toMatch(/fuzzy/i);
});

test.each([
  ['a target with a row in it', 'not empty', (db) => changePlayer(db, 'someone', { hard: 1 })],
  [
    'a failure in a late table',
    'The transfer failed',
    (db) => sql`alter table imports add check (found < 0)`.execute(db),
  ],
  [
    'rows that go missing',
    'imports has 0 rows of 2',
    (db) => sql`create rule lose as on insert to imports do instead nothing`.execute(db),
  ],
])('transfer copies nothing after %s', async (_, reason, prepare) => {
  const host = aHost();
  await makeSample(host.path());
  const url = await freshDatabaseUrl();
  const db = await open(url);
  await prepare(db);
  const before = await everyRow(db);

  expectRefusal(await host.run(['transfer', url]), reason);
  expect(await everyRow(db)).toEqual(before);
});

test('a database that may not be written to is explained at the start', async () => {
  const { discord } = await startDiscord();
  const url = new URL(await freshDatabaseUrl());
  url.searchParams.set('options', '-c search_path=no_such_schema');
  const host = aHost({ ...discord.variables, DATABASE_URL: url.href });

  expectRefusal(await host.run(['start']), 'may create tables');
  const { status, stdout } = await host.run(['doctor']);
  expect(stdout).toMatch(/^FAIL +database .*may not create tables/m);
  expect(status).toBe(1);
});
