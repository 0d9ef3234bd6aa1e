import { Refusal } from '../errors.ts';
import type { Settings } from '../world.ts';

const WINDOW_MS = 60_000;

/** Discord limits how fast a bot opens DMs, whether or not they were open before. */
export class DmLimit {
  readonly #settings: Settings;
  #openedAt: number[] = [];

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  countOpening(): void {
    const { now, dmsOpenedAMinute, quarantined } = this.#settings;
    if (quarantined) throw new Refusal('quarantined');
    this.#openedAt = this.#openedAt.filter((time) => Math.abs(now() - time) < WINDOW_MS);
    if (this.#openedAt.length >= dmsOpenedAMinute) throw new Refusal('openingDmsTooFast');
    this.#openedAt.push(now());
  }
}
