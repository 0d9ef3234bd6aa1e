import { SqliteQueryCompiler } from 'kysely';
import Database from 'libsql';
import { expect, onTestFinished, test, vi } from 'vitest';
import { migratedDatabaseUrl } from '../support/database.ts';
import { settled } from '../support/results.ts';
import { startWorld } from '../support/world.ts';

/** These hold only work that is owed, so they are empty in an idle bot. */
const QUEUES = ['result_marks', 'game_readings', 'imports'];

test('an idle tick scans no table that grows with servers or their history', async () => {
  const path = await migratedDatabaseUrl();
  const world = await startWorld({ database: () => path });
  await settled(world);
  await world.ticksPass();
  const compiler = vi.spyOn(SqliteQueryCompiler.prototype, 'compileQuery');
  await world.ticksPass();
  const queries = new Map(compiler.mock.results.map(({ value }) => [value.sql, value.parameters]));
  compiler.mockRestore();
  expect([...queries.keys()].join()).toContain('title_reviews');

  const db = new Database(path, { readonly: true });
  onTestFinished(() => db.close());
  const partial = db.prepare("select name from sqlite_master where sql like '%index%where%'").all();
  const harmless = [...QUEUES, ...partial.map(({ name }) => name)];
  const steps = [...queries].flatMap(([text, parameters]) =>
    db
      .prepare(`explain query plan ${text}`)
      .all(parameters)
      .map(({ detail }) => detail),
  );
  const isHarmless = (step) => step.split(' ').some((word) => harmless.includes(word));
  expect(steps.filter((step) => step.startsWith('SCAN') && !isHarmless(step))).toEqual([]);
  expect(steps.join()).toContain('recaps_awaiting');
});
