/** A queue that takes its owners in turn, so that nobody waits behind another's backlog. */
export class Turns<Item> {
  /** A map keeps the order of insertion, which makes its first owner the next in turn. */
  readonly #waiting = new Map<string, Item[]>();
  #size = 0;

  get size(): number {
    return this.#size;
  }

  has(owner: string): boolean {
    return this.#waiting.has(owner);
  }

  add(owner: string, item: Item): void {
    const items = this.#waiting.get(owner);
    if (items) items.push(item);
    else this.#waiting.set(owner, [item]);
    this.#size += 1;
  }

  take(): Item | undefined {
    const [next] = this.#waiting;
    if (!next) return undefined;
    const [owner, items] = next;
    this.#waiting.delete(owner);
    if (items.length > 1) this.#waiting.set(owner, items);
    this.#size -= 1;
    return items.shift();
  }

  /** Removes the newest item of the owner who has most. */
  shed(): Item | undefined {
    const [most] = [...this.#waiting].sort(([, a], [, b]) => b.length - a.length);
    if (!most) return undefined;
    const [owner, items] = most;
    if (items.length === 1) this.#waiting.delete(owner);
    this.#size -= 1;
    return items.pop();
  }
}
