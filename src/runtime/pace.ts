import { Turns } from './turns.ts';

/** A second is handed out in slices, so that a burst cannot use up all of it at once. */
const SLICES = 5;

/** Lets so many things start a second, and takes their owners in turn when more are asked. */
export class Pace {
  readonly perSecond: number;
  readonly #waiting = new Turns<() => void>();
  readonly #sliceMs: number;
  #room: number;

  constructor(perSecond: number) {
    this.perSecond = perSecond;
    this.#room = Math.ceil(perSecond / SLICES);
    this.#sliceMs = (1000 * this.#room) / perSecond;
  }

  /** Whether a whole second's worth is waiting. */
  get isCongested(): boolean {
    return this.#waiting.size >= this.perSecond;
  }

  async turn(owner: string): Promise<void> {
    if (this.#room > 0) this.#room -= 1;
    else await new Promise<void>((resolve) => this.#waiting.add(owner, resolve));
    setTimeout(() => {
      const next = this.#waiting.take();
      if (next) next();
      else this.#room += 1;
    }, this.#sliceMs);
  }
}
