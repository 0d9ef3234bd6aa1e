import { setTimeout as sleep } from 'node:timers/promises';
import { DAY, HOUR, MINUTE } from '../../src/core/calendar.ts';
import { QUERY_TIMEOUT_MS } from './databases.ts';
import { awaitTick, readRaceClocks } from './races.ts';

const MOVE_EVERY_MS = 20;
/** Longer than the bot waits for a locked file. */
const OUTAGE_MS = 2500;
/** How long the bot seems to have been down: past a lease, a nonce's life and a deadline. */
const DOWNTIMES = [0, 0, 0, 0, 0, 40_000, 40_000, 4 * MINUTE, 4 * MINUTE, 11 * MINUTE];
const LINGERS_EVERY = 8;
/** Longer than the pause between two words. */
const LINGER_MS = 15_000;
const CLOCK_ERRORS = [40 * DAY, -HOUR];

/** Kills the bot `kills` times, and then lets one life meet each of the longer faults. */
export async function storm(run, day, kills) {
  const { clock, random, faults, servers, supervisor } = run;
  faults.begin();
  clock.advance(MINUTE);
  // Downtime moves each challenge's closing time, so all of this channel's boards keep coming due.
  faults.failUntilCalm(servers[0].rooms.challenge, { status: 403 });
  for (let life = 0; life < kills; life++) {
    // The day's first life is the one that posts the last recaps.
    faults.ambush = life === 0 || random.chance(30);
    await play(run, day, life === 0 ? 1500 : 200 + random.below(600));
    if (life % LINGERS_EVERY === 1) await linger(run, day);
    if (random.chance(2)) await outage(run, day, () => supervisor.kill());
    if (random.chance(2)) await hang(run, day);
    await supervisor.kill();
    clock.advance(random.pick(DOWNTIMES));
    await supervisor.start();
    await readRaceClocks(run, day);
  }
  faults.ambush = false;
  await hangThenKill(run);
  await supervisor.start();
  for (const error of CLOCK_ERRORS) await stepClock(run, day, error);
  await outage(run, day);
  await hang(run, day);
  await faults.end();
  await awaitTick(run);
  await readRaceClocks(run, day);
}

/** Most lives end before their second tick, and no deadline comes nearer in those. */
async function linger(run, day) {
  await play(run, day, 300);
  if (!run.supervisor.current) return;
  run.clock.advance(LINGER_MS);
  run.skippedInPlayMs += LINGER_MS;
  await play(run, day, 1300);
}

async function stepClock(run, day, error) {
  run.faults.count('clock steps');
  run.clock.setError(error);
  await play(run, day, 1500);
  run.clock.setError(0);
  await play(run, day, 1200);
}

async function outage(run, day, atItsEnd) {
  run.faults.count('database outages');
  // The players do not wait for the database to go, so that some moves are caught halfway.
  await Promise.all([play(run, day, 100), run.database.stop()]);
  run.ledger.noteOutage(true);
  await play(run, day, OUTAGE_MS);
  await atItsEnd?.();
  run.ledger.noteOutage(false);
  await run.database.start();
  await play(run, day, 500);
}

async function hang(run, day) {
  run.faults.count('database hangs');
  run.database.hang();
  await play(run, day, 1000);
  await sleep(QUERY_TIMEOUT_MS);
  run.database.wake({ dropConnections: run.random.chance(50) });
  await play(run, day, 2000);
}

/**
 * A `begin` that arrives late leaves its connection inside a transaction. Any later move would
 * commit that and hide the harm, so only settings are changed between the hang and the kill.
 */
async function hangThenKill(run) {
  const { database, faults, players, servers, supervisor } = run;
  faults.count('database hangs');
  await sleep(1000);
  const [, { rooms }] = servers;
  const hanging = database.hang();
  players.start(rooms.hangman, 'hangman');
  await Promise.race([hanging, sleep(2000)]);
  await sleep(QUERY_TIMEOUT_MS + 500);
  database.wake();
  await sleep(500);
  await Promise.all(Array.from({ length: 20 }, () => players.changeSetting(rooms.daily)));
  await supervisor.kill();
}

/** Plays for a while, or until the bot is dead. */
async function play(run, day, milliseconds) {
  const { random, faults, neighbours, players, racers, servers, supervisor } = run;
  const endsAt = performance.now() + milliseconds;
  while (supervisor.current && performance.now() < endsAt) {
    const { rooms, races } = random.pick(servers);
    if (random.chance(6)) faults.meddle(rooms);
    else if (random.chance(8)) neighbours.act(day);
    else if (races && random.chance(20)) racers.play(rooms.race);
    else players.playAnything(rooms, day);
    await sleep(MOVE_EVERY_MS);
  }
}
