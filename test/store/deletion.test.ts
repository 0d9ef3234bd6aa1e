import { expect, test } from 'vitest';
import { BUILT_IN, rankOf } from '../../src/core/dailies/index.ts';
import { deletePerson, exportPerson } from '../../src/store/personal-data.ts';
import { withFirstScore } from '../../src/store/readable.ts';
import { findRound } from '../../src/store/rounds.ts';
import { deleteServer } from '../../src/store/servers.ts';
import { freshDatabase } from '../support/database.ts';
import { ANN, BOB, everyRow, fillWithSample, NOON, OTHER_SERVER, SERVER } from './sample.ts';

// These search whatever tables there are, so one that is added later cannot be forgotten.

async function sampleDatabase() {
  const db = await freshDatabase();
  await fillWithSample(db);
  return db;
}

async function rowsHolding(db, ...texts) {
  return Object.entries(await everyRow(db)).flatMap(([table, rows]) =>
    rows
      .filter((row) => texts.some((text) => JSON.stringify(row).includes(text)))
      .map((row) => ({ table, ...row })),
  );
}

test.each([
  [/^(user|starter)_id$/, ANN.id],
  [/^guild_id$/, SERVER],
])('the sample reaches every table with a column like %s', async (column, id) => {
  const db = await sampleDatabase();
  const tables = (await db.withoutPlugins().introspection.getTables())
    .filter(({ columns }) => columns.some(({ name }) => column.test(name)))
    .map(({ name }) => name);
  expect(new Set((await rowsHolding(db, id)).map(({ table }) => table))).toEqual(new Set(tables));
});

test('an export has every row about a person, and nothing of anyone else', async () => {
  const db = await sampleDatabase();
  const { userId, messages, historyClosedAt, ...parts } = await exportPerson(db, ANN.id);
  const rows = Object.values(parts).flat();

  expect(userId).toBe(ANN.id);
  expect(messages.map(({ id }) => id).sort()).toEqual(['paste-a', 'paste-b']);
  expect(rows).toHaveLength((await rowsHolding(db, ANN.id)).length);
  for (const row of rows) expect(Object.values(row)).toContain(ANN.id);
  expect(JSON.stringify(parts)).not.toContain(BOB.id);
});

test('an export gives scores in their own unit', async () => {
  const { results, totals, withdrawnScores } = await exportPerson(await sampleDatabase(), ANN.id);
  const inGuesses = { game: 'Wordle', unit: 'guesses' };
  expect(results).toContainEqual(expect.objectContaining({ ...inGuesses, firstScore: 3 }));
  expect(withdrawnScores[0]).toMatchObject({ ...inGuesses, day: '2027-03-09', firstScore: 3 });
  for (const period of ['all time', '2027-03']) {
    expect(totals).toContainEqual(expect.objectContaining({ ...inGuesses, period, average: 3 }));
  }
});

test.each([
  ['catfishing', 3.5],
  ['queens', 47],
  ['wordle', null],
])('an export gives back the first score in %s, %s', (id, score) => {
  const game = BUILT_IN.get(id);
  const firstRanking = rankOf({ game, won: score !== null, score });
  expect(withFirstScore({ firstRanking }, game)).toMatchObject({ firstScore: score });
});

test('an export shows a word only once its game is over', async () => {
  const db = await sampleDatabase();
  const text = JSON.stringify([await exportPerson(db, ANN.id), await exportPerson(db, BOB.id)]);
  expect(text).toContain('"answer":"CRANE"');
  expect(text).toContain('"word":"OX"');
  expect(text).not.toMatch(/PLANET|MOUSE|LEMON|TULIP/);
});

test("deleting a person leaves only rulings and spent words, and others' live games go on", async () => {
  const db = await sampleDatabase();
  const inHerRound = ({ round_id, table }) => table === 'moves' && round_id.startsWith('won');
  const others = (await rowsHolding(db, BOB.id)).filter((row) => !inHerRound(row));
  await deletePerson(db, ANN.id, NOON);

  const left = await rowsHolding(db, ANN.id, ANN.name, '"ann"');
  expect(left.map(({ table }) => table)).toEqual(['rulings', 'rulings', 'spent_words']);
  expect(await rowsHolding(db, BOB.id)).toEqual(others);
  expect(await findRound(db, 'live-a')).toMatchObject({
    starter: null,
    moves: [
      { player: null, guess: 'E' },
      { player: BOB, guess: 'Z' },
    ],
  });
});

test('an opt-out outlasts deletion', async () => {
  const db = await sampleDatabase();
  await deletePerson(db, BOB.id, NOON);
  expect(await rowsHolding(db, BOB.id)).toMatchObject([{ table: 'players', opted_out: 1 }]);
});

test("deleting a server takes all that hangs on it, and nothing of another's", async () => {
  const db = await sampleDatabase();
  // The ids of a sample server's rounds and channel end in its tag.
  const kept = () => rowsHolding(db, OTHER_SERVER, '-b"', '"guild_id":""', '"daily"', '"practice"');
  const before = await kept();
  await deleteServer(db, SERVER);

  expect(await rowsHolding(db, SERVER, '-a"')).toEqual([]);
  expect(await kept()).toEqual(before);
});

test('deleting a server goes through tables of any length', async () => {
  const db = await freshDatabase();
  const members = Array.from({ length: 1001 }, (_, index) => ({
    guildId: index % 10 === 5 ? OTHER_SERVER : SERVER,
    userId: String(index),
    name: 'name',
    username: 'name',
  }));
  await db.insertInto('members').values(members).execute();
  await deleteServer(db, SERVER);
  const left = await db.selectFrom('members').select('guildId').execute();
  expect(left).toEqual(Array(100).fill({ guildId: OTHER_SERVER }));
});
