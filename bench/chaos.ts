import { join } from 'node:path';
import { unreliablePostgres, unreliableSqlite } from '../test/chaos/databases.ts';
import { runChaos } from '../test/chaos/run.ts';
import { heading, judge, ms, show } from './support/figures.ts';
import { scratchFolder, withPostgres } from './support/stage.ts';

const seed = Number(process.env.CHAOS_SEED ?? 1);
const days = Number(process.env.CHAOS_DAYS ?? 3);
const killsADay = Number(process.env.CHAOS_KILLS_A_DAY ?? 67);
const scale = Number(process.env.CHAOS_NEIGHBOURS ?? 1);
const only = process.env.CHAOS_DATABASE;

async function report(name: string, database: object): Promise<void> {
  const onDay = ({ kills, breaches, log }): void => {
    show(`${name} so far`, `${kills} kills, ${breaches.length} breaches`);
    if (breaches.length > 0) console.log([...breaches, log].join('\n'));
  };
  const outcome = await runChaos({
    days,
    killsADay,
    scale,
    seed,
    database,
    folder: scratchFolder(),
    onDay,
  });
  const { rounds, recaps, recapDelays, saved, mostRefused, ...evidence } = outcome.evidence;
  heading(`Chaos on ${name}, seed ${seed}`);
  for (const [fault, count] of Object.entries(outcome.faults)) show(fault, count);
  show('sessions resumed', outcome.resumes);
  show('rounds', rounds.length);
  show('of which in matches', rounds.filter(({ match }) => match).length);
  show('of which in game channels', rounds.filter(({ state }) => state.staysOpen).length);
  show('races', rounds.filter(({ id, state }) => state.raceId === id).length);
  show('podiums', rounds.filter(({ kind, boards }) => kind === 'race' && boards[0]?.podium).length);
  show("readings of a race's clock", evidence.raceClocks.length);
  show('cards', evidence.pastes.filter(({ cards }) => cards > 0).length);
  show('boards of the day', evidence.dayBoards.filter(({ copies }) => copies.length > 0).length);
  show('reminders', evidence.reminders.filter(({ copies }) => copies > 0).length);
  show('writes saved', saved.length);
  show('writes confirmed by reply or reaction', outcome.accepted);
  show('failures told to the player', outcome.apologies);
  show('recaps due', recaps.length);
  show('slowest recap beside a stuck one', ms(Math.max(...recapDelays.map((delay) => delay.ms))));
  show('most refusals in ten minutes', mostRefused);
  for (const [invariant, breaches] of Object.entries(outcome.breaches)) {
    judge(invariant, `${breaches.length} breaches`, 'none', breaches.length === 0);
  }
}

// Side by side, as much of a run is waiting.
await Promise.all([
  only !== 'postgres' && report('SQLite', unreliableSqlite(join(scratchFolder(), 'wordhall.db'))),
  only !== 'sqlite' &&
    withPostgres(async (cluster) => report('PostgreSQL', await unreliablePostgres(cluster))),
]);
