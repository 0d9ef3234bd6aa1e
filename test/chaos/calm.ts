import { setTimeout as sleep } from 'node:timers/promises';
import { HOUR, MINUTE } from '../../src/core/calendar.ts';
import { gatherEvidence } from './evidence.ts';
import { INVARIANTS } from './invariants.ts';

/** Enough to work off a storm while other tests keep the machine busy. */
const PATIENCE_MS = 90_000;
const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const OF_ROUNDS = ['no round is stuck', 'every board shows its last state'];

/** Lets the bot catch up with no more faults, and gives the evidence that it leaves. */
export async function calm(run) {
  const { clock, discord, supervisor } = run;
  if (!supervisor.current) await supervisor.start();
  await discord.waitForBot();
  const { rounds } = await settle(run, OF_ROUNDS);
  const live = rounds.filter(
    ({ ending, kind, channel }) => !ending && channel && ['hangman', 'together'].includes(kind),
  );
  await Promise.all(live.map((round) => provePlayable(run, round)));
  await settle(run, OF_ROUNDS);

  // Past every idle deadline, and past the retry of a recap that Discord refused.
  clock.advance(HOUR);
  return settle(run, Object.keys(INVARIANTS));
}

/** Gives the bot time to catch up, then notes the breaches that are left. */
async function settle(run, names) {
  const isNew = ({ invariant, text }) => !run.breaches[invariant].includes(text);
  const giveUpAt = performance.now() + PATIENCE_MS;
  for (let look = 0; ; look++) {
    const evidence = await gatherEvidence(run);
    const found = names
      .flatMap((invariant) => INVARIANTS[invariant](evidence).map((text) => ({ invariant, text })))
      .filter(isNew);
    if (found.length === 0 || performance.now() > giveUpAt) {
      for (const { invariant, text } of found) run.breaches[invariant].push(text);
      return evidence;
    }
    // The bot may wait a minute before it asks a channel again that has refused it, and a race
    // that nobody plays has several deadlines to pass.
    if (look % 3 === 0) run.clock.advance(MINUTE);
    await sleep(500);
  }
}

/** A live round has to take a move, unless it ends first. */
async function provePlayable(run, { id, kind, channel, moves }) {
  const untried = ALPHABET.filter((letter) => moves.every(({ guess }) => guess !== letter));
  const ended = run.db.selectFrom('rounds').select('ending').where('id', '=', id);
  const giveUpAt = performance.now() + PATIENCE_MS;
  while (performance.now() < giveUpAt) {
    const verdict = await run.players.guess(channel, kind, run.random.pick(untried));
    if (verdict === 'accepted' || (await ended.executeTakeFirst()).ending) return;
    await sleep(250);
  }
  run.breaches['no round is stuck'].push(`Round ${id} takes no move`);
}
