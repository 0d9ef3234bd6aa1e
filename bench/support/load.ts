import { setTimeout as sleep } from 'node:timers/promises';
import type { PendingAnswer } from '../../playground/stand-in/interactions.ts';
import type { Seat } from '../../playground/stand-in/seat.ts';
import { answers } from '../../src/words/lists.ts';
import { seededRandom } from '../../test/chaos/random.ts';

/** About the least delay that a person notices. */
export const UNNOTICED_MS = 100;

export const WORDS = answers('en', 5);

const MOVE_PAUSE_MS = 25;

export const random = seededRandom(1);

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function letters(length: number): string {
  return times(length, () => String.fromCharCode(65 + random.below(26))).join('');
}

/** A grid with letters that is different each time. */
export function askGrid(seat: Seat, rows = 6, columns = 5, style = {}): PendingAnswer {
  const guesses = times(rows, () => letters(columns)).join(' ');
  return seat.command('wordle grid', { word: letters(columns), guesses, letters: true, ...style });
}

/** Keeps an apology, which is quick, from passing for an answer. */
export async function picture(pending: PendingAnswer): Promise<void> {
  const answer = await pending;
  if ('message' in answer && answer.message.attachments.length > 0) return;
  throw new Error(`Expected a picture, got ${'message' in answer && answer.message.content}`);
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Keeps `width` jobs going for as long as `goesOn` holds, and gives how many were done. */
export async function keepBusy(
  width: number,
  goesOn: (started: number) => boolean,
  job: (index: number) => Promise<unknown>,
): Promise<number> {
  let started = 0;
  await Promise.all(
    times(width, async () => {
      while (goesOn(started)) await job(started++);
    }),
  );
  return started;
}

/** Starts jobs on time, whether or not the earlier ones are done. */
export function atRate<Value>(
  perSecond: number,
  seconds: number,
  job: (index: number) => Promise<Value>,
): Promise<Value[]> {
  return Promise.all(
    times(perSecond * seconds, (index) => sleep((1000 * index) / perSecond, index).then(job)),
  );
}

/** The time of each move that these players make, one at a time, until `end`. */
export async function timeMoves(
  players: readonly Seat[],
  end: Promise<unknown>,
): Promise<number[]> {
  const delays: number[] = [];
  do {
    const seat = players[delays.length % players.length];
    await seat.command('wordle practice');
    delays.push(
      await timed(() => picture(seat.command('wordle guess', { word: random.pick(WORDS) }))),
    );
  } while (await Promise.race([end.then(() => false), sleep(MOVE_PAUSE_MS, true)]));
  return delays;
}
