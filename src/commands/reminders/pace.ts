import { RESTJSONErrorCodes } from 'discord.js';
import { HOUR, MINUTE } from '../../core/calendar.ts';
import { hasCode } from '../../discord/errors.ts';
import { SlidingCount } from '../../runtime/sliding-count.ts';
import type { Services } from '../../services/services.ts';

/** Discord gives no figure. Bots are said to be limited from a few dozen. */
const OPENED_A_MINUTE = 20;

/** discord.js has no name for this code. */
const QUARANTINED = 20026 as RESTJSONErrorCodes;

const PAUSES = [
  [RESTJSONErrorCodes.OpeningDirectMessagesTooFast, 5 * MINUTE],
  [QUARANTINED, HOUR],
] as const;

/** Keeps the bot's DMs below what Discord takes for spam, and pauses them when it objects. */
export class DmPace {
  readonly #services: Services;
  readonly #opened: SlidingCount;
  #pausedUntil = 0;

  constructor(services: Services) {
    this.#services = services;
    this.#opened = new SlidingCount(MINUTE, services.monotonic);
  }

  get isPaused(): boolean {
    return this.#services.monotonic() < this.#pausedUntil;
  }

  /** Says whether a DM channel may be opened now, and if so counts it. */
  takeOpening(): boolean {
    if (this.isPaused || this.#opened.value >= OPENED_A_MINUTE) return false;
    this.#opened.add();
    return true;
  }

  /** Says whether the error was Discord's objection to the bot's DMs as a whole. */
  pauseFor(error: unknown): boolean {
    const [code, pauseMs] = PAUSES.find(([known]) => hasCode(error, known)) ?? [];
    if (!pauseMs) return false;
    this.#pausedUntil = this.#services.monotonic() + pauseMs;
    this.#services.log.warn({ code, pauseMs }, 'Discord limits DMs, so reminders wait');
    return true;
  }
}
