import { Turns } from './turns.ts';

const MOST_A_TURN = 16;

/**
 * Lets a few through in each turn of the event loop, taking their owners in turn. Without it, a whole
 * burst would be worked through before any timer, answer or other server's event got its chance.
 */
export class Turnstile {
  /** An owner with nobody waiting goes first, so a quiet server never waits out a round of busy ones. */
  readonly #firsts = new Turns<() => void>();
  readonly #backlog = new Turns<() => void>();
  readonly #turnMs: number;
  #isTurning = false;

  /** A turn takes nobody more after `turnMs`. Like work in a row runs a tenth faster than apart. */
  constructor(turnMs: number) {
    this.#turnMs = turnMs;
  }

  pass(owner: string): Promise<void> {
    return new Promise((resolve) => {
      const isBusy = this.#firsts.has(owner) || this.#backlog.has(owner);
      if (this.#isTurning) return (isBusy ? this.#backlog : this.#firsts).add(owner, resolve);
      resolve();
      this.#planTurn();
    });
  }

  /** Whoever passes runs before the next immediate does, so their time is known by then. */
  #planTurn(): void {
    let endsAt: number | undefined;
    const letThrough = (): void => {
      if (endsAt !== undefined && performance.now() >= endsAt) return;
      endsAt ??= performance.now() + this.#turnMs;
      (this.#firsts.take() ?? this.#backlog.take())?.();
    };
    this.#isTurning = true;
    for (let count = 0; count < MOST_A_TURN; count++) setImmediate(letThrough);
    setImmediate(() => {
      this.#isTurning = false;
      if (this.#firsts.size + this.#backlog.size > 0) this.#planTurn();
    });
  }
}
