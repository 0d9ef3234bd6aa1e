/** Runs the jobs of one key one after another, in the order they came. */
export class Queues {
  readonly #tails = new Map<string, Promise<unknown>>();

  isBusy(key: string): boolean {
    return this.#tails.has(key);
  }

  run<Value>(key: string, job: () => Promise<Value>): Promise<Value> {
    const result = this.#tails.get(key)?.then(job) ?? job();
    const leave = (): void => {
      if (this.#tails.get(key) === tail) this.#tails.delete(key);
    };
    const tail = result.then(leave, leave);
    this.#tails.set(key, tail);
    return result;
  }
}
