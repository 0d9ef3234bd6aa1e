import { createHash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { vi } from 'vitest';
import { BackgroundWorker } from '../../../src/services/worker/index.ts';
import { ClockedTasks } from '../../support/tasks.ts';

const MOST_ROUNDS = 100;

/**
 * Takes the waiting out of a bot, so that weeks fit in a test and no outcome depends on the
 * machine's speed. Its ticks run when asked, and its pauses end at once.
 */
export class LockstepTasks extends ClockedTasks {
  #ticks = [];
  #running = new Set();
  #started = 0;

  start(name, work) {
    this.#started += 1;
    super.start(name, () => {
      const task = (async () => work())().finally(() => this.#running.delete(task));
      this.#running.add(task);
      return task;
    });
  }

  repeat(_name, _pauseMs, work) {
    this.#ticks.push(work);
  }

  pause() {
    return nextTurn();
  }

  /** Runs the bot until it has nothing left to do. */
  async runUntilIdle() {
    for (let round = 0; round < MOST_ROUNDS; round++) {
      while (this.#running.size > 0) await Promise.allSettled(this.#running);
      const before = this.#started;
      for (const tick of this.#ticks) await tick();
      if (this.#started === before) return;
    }
    throw new Error(`The bot still finds work after ${MOST_ROUNDS} ticks`);
  }
}

/** Until the test ends, a hash of each picture's view stands in for the picture. */
export function skipDrawing() {
  vi.spyOn(BackgroundWorker.prototype, 'draw').mockImplementation(async (_name, view) =>
    createHash('sha256').update(JSON.stringify(view)).digest(),
  );
}
