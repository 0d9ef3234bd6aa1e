import { Turns } from './turns.ts';

/** Who causes a cost. Work that no one person asked for has no `userId`. */
export interface Cause {
  readonly guildId: string;
  readonly userId?: string | undefined;
}

interface Job {
  readonly run: () => Promise<void>;
  readonly refuse: (reason: Error) => void;
}

interface Line {
  readonly jobs: Turns<Job>;
  /** The time that its jobs have taken, on top of the level at which it joined. */
  usedMs: number;
}

/** Whoever asked has asked for more than their share. */
export class Flooded extends Error {}

/**
 * Runs one job at a time. Next is the server that has had the least time, so a server that asks
 * little waits only for the job in hand. Within a server, people take turns.
 */
export class FairQueue {
  readonly #lines = new Map<string, Line>();
  readonly #mostWaiting: number;
  /** What the server last served had used. A newcomer starts just below, and so goes next. */
  #levelMs = 0;
  #waiting = 0;
  #isWorking = false;

  constructor(mostWaiting: number) {
    this.#mostWaiting = mostWaiting;
  }

  /** A full queue refuses the newest job of whoever has most in it, in the server that has most. */
  run<Value>({ guildId, userId = '' }: Cause, job: () => Promise<Value>): Promise<Value> {
    return new Promise((resolve, refuse) => {
      const line = this.#lines.get(guildId) ?? { jobs: new Turns(), usedMs: this.#levelMs - 1 };
      this.#lines.set(guildId, line);
      line.jobs.add(userId, { run: () => job().then(resolve, refuse), refuse });
      this.#waiting += 1;
      if (this.#waiting > this.#mostWaiting) this.#shed();
      if (!this.#isWorking) void this.#work();
    });
  }

  #shed(): void {
    const longest = [...this.#lines.values()].reduce((a, b) => (b.jobs.size > a.jobs.size ? b : a));
    longest.jobs.shed()?.refuse(new Flooded(`${this.#mostWaiting} jobs are already waiting`));
    this.#waiting -= 1;
  }

  async #work(): Promise<void> {
    this.#isWorking = true;
    while (this.#lines.size > 0) {
      const [guildId, line] = [...this.#lines].reduce((a, b) =>
        b[1].usedMs < a[1].usedMs ? b : a,
      );
      const job = line.jobs.take();
      if (job) await this.#serve(line, job);
      else this.#lines.delete(guildId);
    }
    this.#isWorking = false;
  }

  async #serve(line: Line, job: Job): Promise<void> {
    this.#waiting -= 1;
    this.#levelMs = Math.max(this.#levelMs, line.usedMs);
    const startedAt = performance.now();
    await job.run();
    line.usedMs += performance.now() - startedAt;
  }
}
