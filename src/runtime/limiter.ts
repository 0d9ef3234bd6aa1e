import { Turns } from './turns.ts';

/** A job that takes this long does not count even when all jobs are slow. */
const STUCK_AFTER_MS = 10_000;

export interface Limits {
  readonly atOnce: number;
  /** A job that takes longer is waiting on Discord, and no longer counts toward the limit. */
  readonly slowAfterMs: number;
  /** While this holds, starting more jobs would only add to the wait, so slow ones keep counting. */
  areAllSlow?(): boolean;
}

/** Runs a few jobs at a time, and takes their owners in turn. A stuck job holds others up briefly. */
export class Limiter {
  readonly #waiting = new Turns<() => void>();
  readonly #limits: Limits;
  #room: number;

  constructor(limits: Limits) {
    this.#limits = limits;
    this.#room = limits.atOnce;
  }

  async run<Value>(owner: string, job: () => Promise<Value>): Promise<Value> {
    const { slowAfterMs, areAllSlow } = this.#limits;
    if (this.#room > 0) this.#room -= 1;
    else await new Promise<void>((resolve) => this.#waiting.add(owner, resolve));
    let isCounted = true;
    const makeRoom = (): void => {
      if (!isCounted) return;
      isCounted = false;
      clearInterval(timer);
      const next = this.#waiting.take();
      // SQLite answers at once, so without a turn of the event loop players would wait for all jobs.
      if (next) setImmediate(next);
      else this.#room += 1;
    };
    let slowForMs = 0;
    const timer = setInterval(() => {
      slowForMs += slowAfterMs;
      if (!areAllSlow?.() || slowForMs >= STUCK_AFTER_MS) makeRoom();
    }, slowAfterMs);
    try {
      return await job();
    } finally {
      makeRoom();
    }
  }
}
