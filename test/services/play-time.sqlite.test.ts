import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { MINUTE } from '../../src/core/calendar.ts';
import { PlayTime } from '../../src/services/rounds/play-time.ts';
import { saveHeartbeat } from '../../src/store/round-deadlines.ts';
import { liveRounds } from '../../src/store/rounds.ts';
import { fillWithSample } from '../store/sample.ts';
import { freshDatabase } from '../support/database.ts';

test('downtime is added to a deadline once, also when a start is cut short', async () => {
  const db = await freshDatabase();
  await fillWithSample(db);
  const [stoppedAt, startedAt] = [10 * MINUTE, 14 * MINUTE];
  const [{ id }] = await liveRounds(db);
  const waiting = { deadline: stoppedAt + MINUTE, waitMs: 10 * MINUTE };
  await db.updateTable('rounds').set(waiting).where('id', '=', id).execute();
  await saveHeartbeat(db, 0, stoppedAt);
  const [shards, runner] = [{ ids: [0] }, { serves: () => true }];
  const start = () =>
    new PlayTime({ db, shards, runner, now: () => startedAt, monotonic: () => 0 }).resume();

  await sql`create trigger cut before insert on heartbeats begin select raise(abort, 'cut'); end`.execute(
    db,
  );
  await expect(start()).rejects.toThrow('cut');
  await sql`drop trigger cut`.execute(db);
  await start();

  const round = db.selectFrom('rounds').select('deadline').where('id', '=', id);
  expect(await round.execute()).toEqual([{ deadline: startedAt + MINUTE }]);
});
