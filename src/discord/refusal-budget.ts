import { LRUCache } from 'lru-cache';
import { MINUTE } from '../core/calendar.ts';
import { SlidingCount } from '../runtime/sliding-count.ts';

/** Discord bans a host that has 10,000 requests refused in ten minutes. */
const WINDOW_MS = 10 * MINUTE;
export const REFUSALS_ALLOWED = 2000;

/**
 * Counts refusals by who caused them. An owner may have a part of what the process has left, so
 * the worst offenders stop first, and one with no refusals stops only when nothing is left.
 */
export class RefusalBudget {
  readonly #total: SlidingCount;
  readonly #byOwner: LRUCache<string, SlidingCount>;

  constructor(monotonic: () => number) {
    this.#total = new SlidingCount(WINDOW_MS, monotonic);
    this.#byOwner = new LRUCache({
      max: 2 * REFUSALS_ALLOWED,
      memoMethod: () => new SlidingCount(WINDOW_MS, monotonic),
    });
  }

  /** Without an owner it counts only for the process. */
  spend(owner: string | undefined): void {
    this.#total.add();
    if (owner) this.#byOwner.memo(owner).add();
  }

  allows(owner: string, partOfWhatIsLeft: number): boolean {
    const own = this.#byOwner.get(owner)?.value ?? 0;
    return own < (REFUSALS_ALLOWED - this.#total.value) * partOfWhatIsLeft;
  }
}
