/** A job that takes longer is waiting on Discord, and no longer counts toward the limit. */
const SLOW_AFTER_MS = 1000;
/** A job that takes this long does not count even when all jobs are slow. */
const STUCK_AFTER_MS = 10_000;

/** Runs a few jobs at a time, in the order they came. A stuck job holds the others up only briefly. */
export class Limiter {
  readonly #waiting: (() => void)[] = [];
  readonly #areAllSlow: () => boolean;
  #room: number;

  /** While `areAllSlow`, starting more jobs would only add to the wait, so slow ones keep counting. */
  constructor(jobsAtOnce: number, areAllSlow: () => boolean = () => false) {
    this.#room = jobsAtOnce;
    this.#areAllSlow = areAllSlow;
  }

  async run<Value>(job: () => Promise<Value>): Promise<Value> {
    if (this.#room > 0) this.#room -= 1;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));

    let isCounted = true;
    const makeRoom = (): void => {
      if (!isCounted) return;
      isCounted = false;
      clearInterval(timer);
      const next = this.#waiting.shift();
      // SQLite answers at once, so without a turn of the event loop players would wait for all jobs.
      if (next) setImmediate(next);
      else this.#room += 1;
    };
    let slowForMs = 0;
    const timer = setInterval(() => {
      slowForMs += SLOW_AFTER_MS;
      if (!this.#areAllSlow() || slowForMs >= STUCK_AFTER_MS) makeRoom();
    }, SLOW_AFTER_MS);
    try {
      return await job();
    } finally {
      makeRoom();
    }
  }
}
