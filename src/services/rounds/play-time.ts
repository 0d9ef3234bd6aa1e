import { Status } from 'discord.js';
import type { Subject } from '../../runtime/runner.ts';
import {
  lastHeartbeat,
  moveDeadlines,
  roundsOverdue,
  saveHeartbeat,
} from '../../store/round-deadlines.ts';
import { liveRounds } from '../../store/rounds.ts';
import type { Services } from '../services.ts';

/** After a crash, rounds get up to this much more time than they lost. */
const HEARTBEAT_MS = 10_000;
const SMALLEST_GAP_MS = 2000;
/** A database that takes longer than this is one that players cannot use either. */
const STALLED_AFTER_MS = 5000;

/** One instant, on both clocks. */
export interface Moment {
  readonly now: number;
  readonly monotonic: number;
}

export function readClocks({ now, monotonic }: Services): Moment {
  return { now: now(), monotonic: monotonic() };
}

/**
 * Makes deadlines count only the time in which people could play. Whatever else the time of day
 * has gained or lost (downtime, an outage, a step of the clock) is added to them.
 */
export class PlayTime {
  readonly #services: Services;
  #last: Moment | undefined;
  #wasPlayable = false;
  #hasStepped = false;
  #heartbeatDueAt = 0;

  constructor(services: Services) {
    this.#services = services;
  }

  /** To be called with the moment that a saved deadline counts from, as a tick can miss a brief step. */
  noteDeadlineFrom({ now, monotonic }: Moment): void {
    if (!this.#last) return;
    const step = now - this.#last.now - (monotonic - this.#last.monotonic);
    if (Math.abs(step) >= SMALLEST_GAP_MS) this.#hasStepped = true;
  }

  /** To be called before login, so that no move meets a deadline from before the downtime. */
  resume(): Promise<void> {
    return this.#catchUp(readClocks(this.#services), 0);
  }

  /** For a round in which seconds matter: the next tick notes the time, so a crash adds none. */
  countSeconds(): void {
    this.#heartbeatDueAt = 0;
  }

  /** To be called on each tick. Gives the rounds whose deadline has come by `by`. */
  async overdue(): Promise<{ rounds: readonly Required<Subject>[]; by: number }> {
    const { client, db } = this.#services;
    const moment = readClocks(this.#services);
    const played = this.#wasPlayable && this.#last ? moment.monotonic - this.#last.monotonic : 0;
    // Stays false if anything below fails.
    this.#wasPlayable = false;
    if (client.ws.shards.some(({ status }) => status !== Status.Ready)) {
      return { rounds: [], by: moment.now };
    }

    const startedAt = performance.now();
    await this.#catchUp(moment, played);
    const rounds = await roundsOverdue(db, moment.now);
    this.#wasPlayable = performance.now() - startedAt < STALLED_AFTER_MS;
    return { rounds: this.#wasPlayable ? rounds : [], by: moment.now };
  }

  async #catchUp(moment: Moment, played: number): Promise<void> {
    const { db, runner, shards } = this.#services;
    const shard = Math.min(...shards.ids);
    const to = moment.now;
    const from = Math.round((this.#last?.now ?? (await lastHeartbeat(db, shard)) ?? to) + played);
    const gap = Math.abs(to - from);
    if (!this.#last || this.#hasStepped || gap >= SMALLEST_GAP_MS) {
      this.#hasStepped = false;
      const own = (await liveRounds(db)).filter(({ guildId }) => runner.serves(guildId));
      const ids = own.map(({ id }) => id);
      // If this fails, only the heartbeat tells whether it was committed all the same.
      this.#last = undefined;
      // A crash between the two would have the next start add the same downtime again.
      await db.transaction().execute(async (tx) => {
        await moveDeadlines(tx, ids, { from, to });
        await saveHeartbeat(tx, shard, to);
      });
      this.#heartbeatDueAt = moment.monotonic + HEARTBEAT_MS;
    }
    this.#last = moment;
    if (moment.monotonic < this.#heartbeatDueAt) return;
    await saveHeartbeat(db, shard, to);
    this.#heartbeatDueAt = moment.monotonic + HEARTBEAT_MS;
  }
}
