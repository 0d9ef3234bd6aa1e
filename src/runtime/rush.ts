/** With this many answers owed at once, people are waiting for the bot itself. */
const CROWD = 32;
/** A crowd that stays is the usual load, and the other work has to be done beside it. */
const LONGEST_MS = 30_000;

/** Tells when so many people await an answer that whatever can wait should. */
export class Rush {
  readonly #monotonic: () => number;
  #waiting = 0;
  #startedAt = 0;

  constructor(monotonic: () => number) {
    this.#monotonic = monotonic;
  }

  get isOn(): boolean {
    return this.#waiting >= CROWD && this.#monotonic() - this.#startedAt < LONGEST_MS;
  }

  /** Counts one person as waiting until `answer` is done. */
  async serve(answer: () => Promise<void>): Promise<void> {
    this.#waiting += 1;
    if (this.#waiting === CROWD) this.#startedAt = this.#monotonic();
    try {
      await answer();
    } finally {
      this.#waiting -= 1;
    }
  }
}
