/** How often something has happened within the last while. */
export class SlidingCount {
  readonly #moments: number[] = [];
  readonly #windowMs: number;
  readonly #monotonic: () => number;

  constructor(windowMs: number, monotonic: () => number) {
    this.#windowMs = windowMs;
    this.#monotonic = monotonic;
  }

  get value(): number {
    this.#forgetOld();
    return this.#moments.length;
  }

  add(): void {
    this.#forgetOld();
    this.#moments.push(this.#monotonic());
  }

  #forgetOld(): void {
    const oldest = this.#monotonic() - this.#windowMs;
    while ((this.#moments[0] ?? Number.POSITIVE_INFINITY) <= oldest) this.#moments.shift();
  }
}
