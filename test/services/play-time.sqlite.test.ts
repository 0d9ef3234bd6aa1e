import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { MINUTE } from '../../src/core/calendar.ts';
import { PlayTime } from '../../src/services/rounds/play-time.ts';
import { saveHeartbeat } from '../../src/store/round-deadlines.ts';
import { liveRounds } from '../../src/store/rounds.ts';
import { fillWithSample } from '../store/sample.ts';
import { freshDatabase } from '../support/database.ts';

const [STOPPED_AT, STARTED_AT] = [10 * MINUTE, 14 * MINUTE];

/** A round that had a minute left when the bot stopped. */
async function stopped() {
  const db = await freshDatabase();
  await fillWithSample(db);
  const [{ id }] = await liveRounds(db);
  const waiting = { deadline: STOPPED_AT + MINUTE, waitMs: 10 * MINUTE };
  await db.updateTable('rounds').set(waiting).where('id', '=', id).execute();
  await saveHeartbeat(db, 0, STOPPED_AT);
  const [shards, runner] = [{ ids: [0] }, { serves: () => true }];
  const round = db.selectFrom('rounds').select('deadline').where('id', '=', id);
  return {
    db,
    playTime: (now) => new PlayTime({ db, shards, runner, now, monotonic: () => 0 }),
    deadline: async () => (await round.executeTakeFirst()).deadline,
  };
}

test('downtime is added to a deadline once, also when a start is cut short', async () => {
  const { db, playTime, deadline } = await stopped();
  const start = () => playTime(() => STARTED_AT).resume();
  await sql`create trigger cut before insert on heartbeats begin select raise(abort, 'cut'); end`.execute(
    db,
  );
  await expect(start()).rejects.toThrow('cut');
  await sql`drop trigger cut`.execute(db);
  await start();
  expect(await deadline()).toBe(STARTED_AT + MINUTE);
});

test('an outage is added once, also when the answer to its commit is lost', async () => {
  const { db, playTime, deadline } = await stopped();
  let now = STOPPED_AT;
  const running = playTime(() => now);
  await running.resume();

  const real = db.transaction();
  vi.spyOn(db, 'transaction').mockReturnValueOnce({
    execute: (work) => real.execute(work).then(() => Promise.reject(new Error('lost'))),
  });
  now = STARTED_AT;
  await expect(running.resume()).rejects.toThrow('lost');
  await running.resume();
  expect(await deadline()).toBe(STARTED_AT + MINUTE);
});
