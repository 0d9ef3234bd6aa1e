import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';

/** Work that nobody awaits. Its failures are logged, and a shutdown waits for it. */
export class Tasks {
  readonly #running = new Set<Promise<void>>();
  readonly #stopping = new AbortController();
  readonly #log: Logger;

  constructor(log: Logger) {
    this.#log = log;
    // Every live board may be pausing at once.
    setMaxListeners(0, this.#stopping.signal);
  }

  get stopping(): boolean {
    return this.#stopping.signal.aborted;
  }

  start(name: string, work: () => Promise<unknown>): void {
    const task = (async (): Promise<void> => {
      try {
        await work();
      } catch (err) {
        this.#log.error({ err, task: name }, 'A task failed');
      }
    })().finally(() => this.#running.delete(task));
    this.#running.add(task);
  }

  /** Runs `work` now and after each pause. An outage is logged once, not at every turn. */
  repeat(name: string, pauseMs: number, work: () => Promise<unknown>): void {
    this.start(name, async () => {
      let failing = false;
      while (!this.stopping) {
        try {
          await work();
          if (failing) this.#log.info({ task: name }, 'A task works again');
          failing = false;
        } catch (err) {
          if (!failing) this.#log.error({ err, task: name }, 'A task failed and will be retried');
          failing = true;
        }
        await this.pause(pauseMs);
      }
    });
  }

  /** Waits, unless the bot stops first. */
  pause(milliseconds: number): Promise<void> {
    return sleep(milliseconds, undefined, { signal: this.#stopping.signal }).catch(() => {});
  }

  async stop(graceMs: number): Promise<void> {
    this.#stopping.abort();
    let late = false;
    const deadline = sleep(graceMs, undefined, { ref: false }).then(() => {
      late = true;
    });
    while (this.#running.size > 0 && !late) {
      await Promise.race([Promise.all(this.#running), deadline]);
    }
  }
}
