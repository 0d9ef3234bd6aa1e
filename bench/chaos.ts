import { join } from 'node:path';
import { runChaos } from '../test/chaos/run.ts';
import { lockableSqlite } from '../test/chaos/sqlite-outage.ts';
import { heading, judge, show } from './support/figures.ts';
import { type Cluster, scratchFolder, withPostgres } from './support/stage.ts';

const seed = Number(process.env.CHAOS_SEED ?? 1);
const SIZE = { days: 8, killsADay: 25 };
const BREACHES_SHOWN = 5;

async function report(name: string, database: Omit<Cluster, 'destroy'>): Promise<void> {
  const onDay = ({ kills, breaches }): void =>
    show(`${name} so far`, `${kills} kills, ${breaches.length} breaches`);
  const outcome = await runChaos({ ...SIZE, seed, database, folder: scratchFolder(), onDay });
  const { rounds, recaps, saved } = outcome.evidence;
  heading(`Chaos on ${name}, seed ${seed}`);
  for (const [fault, count] of Object.entries(outcome.faults)) show(fault, count);
  show('sessions resumed', outcome.resumes);
  show('rounds', rounds.length);
  show('moves saved', saved.length);
  show('moves confirmed by reply or reaction', outcome.accepted);
  show('failures told to the player', outcome.apologies);
  show('recaps due', recaps.length);
  for (const [invariant, breaches] of Object.entries(outcome.breaches)) {
    judge(invariant, `${breaches.length} breaches`, 'none', breaches.length === 0);
    for (const breach of breaches.slice(0, BREACHES_SHOWN)) console.log(`    ${breach}`);
  }
}

// Side by side, as much of a run is waiting.
await Promise.all([
  report('SQLite', lockableSqlite(join(scratchFolder(), 'wordhall.db'))),
  withPostgres((cluster) => report('PostgreSQL', cluster)),
]);
