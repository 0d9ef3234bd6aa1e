import { LRUCache } from 'lru-cache';

/** What one person may ask in a window: so many uses, and so many milliseconds of slow work. */
export const FLOOD_LIMIT = { uses: 60, workMs: 4000, seconds: 10 } as const;

interface Window {
  readonly endsAt: number;
  used: number;
  workMs: number;
}

export class FloodGuard {
  readonly #windows = new LRUCache<string, Window>({ max: 10_000 });
  readonly #monotonic: () => number;

  constructor(monotonic: () => number) {
    this.#monotonic = monotonic;
  }

  admits(userId: string, weight: number): boolean {
    const window = this.#windowOf(userId);
    window.used += weight;
    return window.used <= FLOOD_LIMIT.uses;
  }

  chargeWork(userId: string, milliseconds: number): void {
    this.#windowOf(userId).workMs += milliseconds;
  }

  /** Such a person gets no more slow work for the moment, and can still make moves. */
  isOverworked(userId: string): boolean {
    return this.#windowOf(userId).workMs > FLOOD_LIMIT.workMs;
  }

  #windowOf(userId: string): Window {
    const now = this.#monotonic();
    const open = this.#windows.get(userId);
    if (open && open.endsAt > now) return open;
    const window = { endsAt: now + FLOOD_LIMIT.seconds * 1000, used: 0, workMs: 0 };
    this.#windows.set(userId, window);
    return window;
  }
}
