import { LRUCache } from 'lru-cache';

/** The gateway may deliver an event twice. Saving is safe against that; this spares the noise. */
export class RepeatFilter {
  readonly #seen = new LRUCache<string, true>({ max: 10_000 });

  isRepeat(id: string): boolean {
    if (this.#seen.has(id)) return true;
    this.#seen.set(id, true);
    return false;
  }
}
