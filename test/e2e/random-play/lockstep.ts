import { createHash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';
import { Tasks } from '../../../src/runtime/tasks.ts';
import { BackgroundWorker } from '../../../src/services/worker/index.ts';

const MOST_ROUNDS = 100;

/**
 * Takes the waiting out of a bot that is started afterwards, so that weeks fit in a test and no
 * outcome depends on the machine's speed. Its ticks run when asked, its pauses end at once, and a
 * hash of each picture's view stands in for the picture. Gives a function that runs the bot until
 * it has nothing left to do.
 */
export function takeOverTime() {
  const running = new Set();
  const ticks = new Set();
  const { start } = Tasks.prototype;
  let started = 0;

  vi.spyOn(Tasks.prototype, 'start').mockImplementation(function (name, work) {
    const { promise, done } = promiseOfEnd();
    started += 1;
    running.add(promise);
    start.call(this, name, async () => {
      try {
        await work();
      } finally {
        running.delete(promise);
        done();
      }
    });
  });
  vi.spyOn(Tasks.prototype, 'repeat').mockImplementation(function (_name, _pauseMs, work) {
    ticks.add({ tasks: this, work });
  });
  vi.spyOn(Tasks.prototype, 'pause').mockImplementation(() => nextTurn());
  vi.spyOn(BackgroundWorker.prototype, 'draw').mockImplementation(async (_name, view) =>
    createHash('sha256').update(JSON.stringify(view)).digest(),
  );
  onTestFinished(() => vi.restoreAllMocks());

  const idle = async () => {
    while (running.size > 0) await Promise.all(running);
  };

  return async function runUntilIdle() {
    for (let round = 0; round < MOST_ROUNDS; round++) {
      await idle();
      const before = started;
      for (const { tasks, work } of ticks) if (!tasks.stopping) await work();
      if (started === before) return;
    }
    throw new Error(`The bot still finds work after ${MOST_ROUNDS} ticks`);
  };
}

function promiseOfEnd() {
  let done;
  const promise = new Promise((resolve) => {
    done = resolve;
  });
  return { promise, done };
}
