import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { type BackOff, retryPause } from '../core/back-off.ts';
import { MINUTE } from '../core/calendar.ts';
import { Limiter, type Limits } from './limiter.ts';
import type { Rush } from './rush.ts';
import { owns, type Shards } from './shards.ts';
import type { Tasks } from './tasks.ts';

const USUAL = { atOnce: 8, slowAfterMs: 1000, backOff: { firstMs: 2000, longestMs: MINUTE } };
/** A bot that stops still does what has just been asked, and leaves a backlog to its next start. */
const BACKLOG_AFTER_MS = 1000;

/** One kind of background work. Each kind has a queue of its own, in which servers take turns. */
export interface Work extends Partial<Limits> {
  readonly name: string;
  readonly backOff?: BackOff;
  /** Nobody is waiting for it, so in a rush it is left for a later `due`. */
  readonly canWait?: boolean;
}

/** What a job is about. One job of a kind runs for it at a time, in the process that has its server. */
export interface Subject {
  readonly guildId: string;
  /** Left out where the server itself is the subject. */
  readonly id?: string;
}

export interface Attempt {
  /** How often the job has failed in a row. */
  readonly failures: number;
  /** Keeps the subject's next job waiting this long after the present one. */
  restAfterwards(milliseconds: number): void;
}

/** Reads the present state and is safe to repeat. One that throws is left for a later `due`. */
type Job = (attempt: Attempt) => Promise<unknown>;

interface Surroundings {
  readonly log: Logger;
  readonly monotonic: () => number;
  readonly rush: Rush;
  readonly shards: Shards;
  readonly tasks: Tasks;
}

/** Runs all background work. What is owed stays in the database, so a restart loses no job. */
export class Runner {
  /** The keys whose job is waiting, running or resting, each with the job that is to follow. */
  readonly #busy = new Map<string, Job | undefined>();
  readonly #failures = new LRUCache<string, { count: number; retryAt: number }>({ max: 10_000 });
  readonly #limiters = new Map<string, Limiter>();
  readonly #surroundings: Surroundings;

  constructor(surroundings: Surroundings) {
    this.#surroundings = surroundings;
  }

  /** Whether this process does a server's background work. */
  serves(guildId: string): boolean {
    return owns(this.#surroundings.shards, guildId);
  }

  /** For what a tick finds owed. Does nothing while the subject has a job, or has just failed. */
  due(work: Work, subject: Subject, job: Job): void {
    const { monotonic, tasks } = this.#surroundings;
    const key = keyOf(work, subject);
    const isBackingOff = (this.#failures.get(key)?.retryAt ?? 0) > monotonic();
    if (this.#busy.has(key) || isBackingOff || tasks.stopping || this.#givesWay(work)) return;
    this.changed(work, subject, job);
  }

  /** For a change. All that come while the subject has a job become one more job after it. */
  changed(work: Work, subject: Subject, job: Job): void {
    if (!this.serves(subject.guildId)) return;
    const key = keyOf(work, subject);
    const wasBusy = this.#busy.has(key);
    this.#busy.set(key, job);
    if (!wasBusy) this.#surroundings.tasks.start(work.name, () => this.#drain(work, subject, key));
  }

  async #drain(work: Work, { guildId }: Subject, key: string): Promise<void> {
    const { monotonic, tasks } = this.#surroundings;
    const limiter = this.#limiters.get(work.name) ?? new Limiter({ ...USUAL, ...work });
    this.#limiters.set(work.name, limiter);
    while (this.#busy.get(key)) {
      const askedAt = monotonic();
      const restMs = await limiter.run(guildId, async () => {
        const job = this.#busy.get(key);
        this.#busy.set(key, undefined);
        const isLeftOver = tasks.stopping && monotonic() - askedAt > BACKLOG_AFTER_MS;
        return job && !isLeftOver && !this.#givesWay(work) ? this.#attempt(work, key, job) : 0;
      });
      if (restMs > 0) await tasks.pause(restMs);
    }
    this.#busy.delete(key);
  }

  #givesWay({ canWait = false }: Work): boolean {
    return canWait && this.#surroundings.rush.isOn;
  }

  /** Gives the rest that the job asked for. */
  async #attempt({ backOff = USUAL.backOff }: Work, key: string, job: Job): Promise<number> {
    const { log, monotonic } = this.#surroundings;
    const failures = this.#failures.get(key)?.count ?? 0;
    let restMs = 0;
    const restAfterwards = (milliseconds: number): void => {
      restMs += milliseconds;
    };
    try {
      await job({ failures, restAfterwards });
      this.#failures.delete(key);
    } catch (err) {
      if (failures === 0) log.warn({ err, job: key }, 'A job failed and will be retried');
      const retryAt = monotonic() + retryPause(backOff, failures);
      this.#failures.set(key, { count: failures + 1, retryAt });
    }
    return restMs;
  }
}

function keyOf({ name }: Work, { guildId, id = guildId }: Subject): string {
  return `${name}:${id}`;
}
