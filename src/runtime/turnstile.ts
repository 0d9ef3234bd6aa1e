import { Turns } from './turns.ts';

/**
 * Lets a few through in each turn of the event loop, and takes their owners in turn. Without it, a
 * whole burst would be worked through before any timer, answer or other server's event got its chance.
 */
export class Turnstile {
  readonly #waiting = new Turns<() => void>();
  readonly #perTurn: number;
  #passed = 0;

  constructor(perTurn: number) {
    this.#perTurn = perTurn;
  }

  pass(owner: string): Promise<void> {
    return new Promise((resolve) => {
      this.#waiting.add(owner, resolve);
      this.#letThrough();
    });
  }

  #letThrough(): void {
    while (this.#passed < this.#perTurn && this.#waiting.size > 0) {
      if (this.#passed === 0) setImmediate(() => this.#nextTurn());
      this.#passed += 1;
      this.#waiting.take()?.();
    }
  }

  #nextTurn(): void {
    this.#passed = 0;
    this.#letThrough();
  }
}
