/** A queue that takes its owners in turn, so that nobody waits behind another's backlog. */
export class Turns<Item> {
  /** A map keeps the order of insertion, which makes its first owner the next in turn. */
  readonly #waiting = new Map<string, Item[]>();

  add(owner: string, item: Item): void {
    const items = this.#waiting.get(owner);
    if (items) items.push(item);
    else this.#waiting.set(owner, [item]);
  }

  take(): Item | undefined {
    const [next] = this.#waiting;
    if (!next) return undefined;
    const [owner, items] = next;
    this.#waiting.delete(owner);
    if (items.length > 1) this.#waiting.set(owner, items);
    return items.shift();
  }
}
