import { setTimeout as sleep } from 'node:timers/promises';
import { HOUR } from '../../src/core/calendar.ts';
import { gatherEvidence } from './evidence.ts';
import { INVARIANTS } from './invariants.ts';

const PATIENCE_MS = 30_000;
const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** Gives the bot time to catch up, then notes the breaches that are left. */
export async function settle(run, names = Object.keys(INVARIANTS)) {
  const isNew = ({ invariant, text }) => !run.breaches[invariant].includes(text);
  const giveUpAt = performance.now() + PATIENCE_MS;
  for (;;) {
    const evidence = await gatherEvidence(run);
    const found = names
      .flatMap((invariant) => INVARIANTS[invariant](evidence).map((text) => ({ invariant, text })))
      .filter(isNew);
    if (found.length === 0 || performance.now() > giveUpAt) {
      for (const { invariant, text } of found) run.breaches[invariant].push(text);
      return evidence;
    }
    skipToRetry(run, evidence);
    await sleep(250);
  }
}

/** The bot may wait minutes before it tries a board again that Discord refused. */
function skipToRetry({ clock }, { rounds }) {
  const wait = Math.max(0, ...rounds.map(({ redrawAt }) => redrawAt - clock.now()));
  if (wait < HOUR) clock.advance(wait);
}

/** A live round has to take a move, unless it ends first. */
export async function provePlayable(run, { id, kind, channel, moves }) {
  const untried = ALPHABET.filter((letter) => moves.every(({ guess }) => guess !== letter));
  const ended = run.db.selectFrom('rounds').select('ending').where('id', '=', id);
  const giveUpAt = performance.now() + PATIENCE_MS;
  while (performance.now() < giveUpAt) {
    const verdict = await run.players.guess(channel, kind, run.dice.pick(untried));
    if (verdict === 'accepted' || (await ended.executeTakeFirst()).ending) return;
    await sleep(250);
  }
  run.breaches['no round is stuck'].push(`Round ${id} takes no move`);
}
