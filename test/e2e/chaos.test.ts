import { join } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { INVARIANTS } from '../chaos/invariants.ts';
import { runChaos } from '../chaos/run.ts';
import { lockableSqlite } from '../chaos/sqlite-outage.ts';
import { scratchFolder } from '../support/database.ts';
import { startPostgresCluster } from '../support/postgres-cluster.ts';

const KILLS = 5;

/** A server of its own, as the other tests could not stand its outages. */
async function ownPostgres() {
  const cluster = await startPostgresCluster();
  onTestFinished(cluster.destroy);
  return cluster;
}

test('the invariants hold through kills, outages and faults of Discord', async () => {
  const folder = scratchFolder();
  const database = inject('postgresUrl')
    ? await ownPostgres()
    : lockableSqlite(join(folder, 'wordhall.db'));
  const outcome = await runChaos({ seed: 1, days: 1, killsADay: KILLS, database, folder });

  expect(Object.values(outcome.breaches).flat()).toEqual([]);
  expect(outcome.faults.kills).toBeGreaterThanOrEqual(KILLS);
  expect(outcome.accepted).toBeGreaterThan(0);

  // An invariant that misses the damage done to this evidence has proved nothing.
  const { evidence } = outcome;
  const everyRound = (changes) => ({
    rounds: evidence.rounds.map((round) => ({ ...round, ...changes })),
  });
  const everyRecap = (copies) => ({
    recaps: evidence.recaps.map((recap) => ({ ...recap, copies })),
  });
  const attempts = evidence.attempts.map((attempt) => ({ ...attempt, withinOutage: true }));
  for (const [invariant, damage] of [
    ['no accepted move is lost', { saved: [], shown: [] }],
    ['no accepted move is lost', everyRound({ moves: [] })],
    ['no move counts twice', { saved: [...evidence.saved, ...evidence.saved] }],
    ['no move counts twice', everyRound({ points: [100] })],
    ['no failure to save is shown as success', { attempts }],
    ['no round is stuck', everyRound({ ending: null })],
    ['no round is stuck', everyRound({ redrawAt: 0 })],
    ['every board shows its last state', everyRound({ ending: null })],
    ['every board shows its last state', everyRound({ boards: [], wasRobbed: false })],
    ['no recap is doubled or missing', everyRecap(0)],
    ['no recap is doubled or missing', everyRecap(2)],
  ]) {
    expect(INVARIANTS[invariant]({ ...evidence, ...damage }), invariant).not.toEqual([]);
  }
}, 240_000);
