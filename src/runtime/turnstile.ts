import { Turns } from './turns.ts';

/**
 * Lets a few through in each turn of the event loop, but only one of each owner. Without it, a whole
 * burst would be worked through before any timer, answer or other server's event got its chance.
 */
export class Turnstile {
  readonly #waiting = new Turns<() => void>();
  readonly #perTurn: number;
  #isTurning = false;

  constructor(perTurn: number) {
    this.#perTurn = perTurn;
  }

  pass(owner: string): Promise<void> {
    return new Promise((resolve) => {
      this.#waiting.add(owner, resolve);
      if (!this.#isTurning) this.#turn();
    });
  }

  #turn(): void {
    const passing = Math.min(this.#perTurn, this.#waiting.owners);
    for (let count = 0; count < passing; count++) this.#waiting.take()?.();
    this.#isTurning = passing > 0;
    if (this.#isTurning) setImmediate(() => this.#turn());
  }
}
