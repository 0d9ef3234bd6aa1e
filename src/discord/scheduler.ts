import type { Logger } from 'pino';
import { retryPause } from '../core/back-off.ts';
import { Limiter } from './limiter.ts';
import type { Tasks } from './tasks.ts';

const JOBS_AT_ONCE = 8;
const BACK_OFF = { firstMs: 2000, longestMs: 60_000 };

type Job = () => Promise<unknown>;

/** Runs what a tick finds due, so that one server's or channel's job never waits on another's. */
export class Scheduler {
  /** The keys whose job is waiting, running, or pausing after a failure. */
  readonly #busy = new Set<string>();
  readonly #failures = new Map<string, number>();
  readonly #limiter = new Limiter(JOBS_AT_ONCE);
  readonly #tasks: Tasks;
  readonly #log: Logger;

  constructor(tasks: Tasks, log: Logger) {
    this.#tasks = tasks;
    this.#log = log;
  }

  /**
   * Starts a job unless its key, such as `recap:<server>`, has one already. After a failure the
   * key stays busy for a growing while, so that the next tick does not retry at once.
   */
  run(key: string, job: Job): void {
    if (this.#busy.has(key) || this.#tasks.stopping) return;
    this.#busy.add(key);
    this.#tasks.start(key, () => this.#attempt(key, job).finally(() => this.#busy.delete(key)));
  }

  async #attempt(key: string, job: Job): Promise<void> {
    try {
      await this.#limiter.run(async () => {
        if (!this.#tasks.stopping) await job();
      });
      this.#failures.delete(key);
    } catch (err) {
      const failures = this.#failures.get(key) ?? 0;
      this.#failures.set(key, failures + 1);
      this.#log.warn({ err, job: key }, 'A job failed and will be retried');
      await this.#tasks.pause(retryPause(BACK_OFF, failures));
    }
  }
}
