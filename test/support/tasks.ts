import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { TICK_PAUSE_MS } from '../../src/commands/kit/feature.ts';
import { Tasks } from '../../src/runtime/tasks.ts';
import { PAGE_PAUSE_MS } from '../../src/services/results/history.ts';

const HURRY = 5;
/** The pauses between ticks and between edits. Others are time limits, which have to last. */
const isRest = (milliseconds) => milliseconds >= TICK_PAUSE_MS && milliseconds < 3 * TICK_PAUSE_MS;

/** The bot's tasks, whose pauses also end when the test's clock is moved past them. */
export class ClockedTasks extends Tasks {
  /** The tasks and ticks that are under way. */
  #busy = 0;
  #pauses = new Set();
  #clockMoves = 0;
  #monotonic;

  constructor(log, monotonic) {
    super(log);
    this.#monotonic = monotonic;
  }

  start(name, work) {
    super.start(name, () => this.#count(work));
  }

  repeat(name, pauseMs, work) {
    // The loop is a task too, but only its turns count.
    this.#busy -= 1;
    super.repeat(name, pauseMs, () => this.#count(work));
  }

  async pause(milliseconds, realMs = milliseconds) {
    const pause = { endsAt: this.#monotonic() + milliseconds };
    this.#pauses.add(pause);
    await new Promise((end) => {
      pause.end = end;
      super.pause(realMs).then(end);
    });
    this.#pauses.delete(pause);
    await this.#hearGateway();
  }

  followClock() {
    this.#clockMoves += 1;
    for (const { end, endsAt } of this.#pauses) if (endsAt <= this.#monotonic()) end();
  }

  /** Waits until the bot has nothing in hand, but no longer than a tick's pause really lasts. */
  async calm() {
    const giveUpAt = performance.now() + TICK_PAUSE_MS;
    do {
      await sleep(10);
      await this.#hearGateway();
    } while (this.#busy > 0 && performance.now() < giveUpAt);
  }

  /** What a test does before it moves the clock must reach the bot first. That takes two turns. */
  async #hearGateway() {
    let moves;
    do {
      moves = this.#clockMoves;
      await nextTurn();
      await nextTurn();
    } while (moves !== this.#clockMoves);
  }

  async #count(work) {
    this.#busy += 1;
    try {
      return await work();
    } finally {
      this.#busy -= 1;
    }
  }
}

/** Also cuts the bot's rests short, for a test that is not about its pace. */
export class HurriedTasks extends ClockedTasks {
  pause(milliseconds) {
    return super.pause(milliseconds, isRest(milliseconds) ? milliseconds / HURRY : milliseconds);
  }
}

/** Stretches the short time limits, such as that for looking members up, past any machine's needs. */
export class PatientTasks extends HurriedTasks {
  pause(milliseconds) {
    const isLimit = milliseconds > PAGE_PAUSE_MS && milliseconds < TICK_PAUSE_MS;
    return super.pause(isLimit ? 30 * TICK_PAUSE_MS : milliseconds);
  }
}
