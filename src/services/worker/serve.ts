import { constants, getPriority, platform, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';

/** Arguments and results are plain data, as they are copied between threads. */
export type JobTable = Record<string, (...input: never[]) => unknown>;

export interface Request {
  readonly name: string;
  readonly input: readonly unknown[];
}

export interface Outcome {
  readonly output: unknown;
  readonly milliseconds: number;
}

/** Leaves the thread a quarter of a core that it shares with the bot's own. */
const NICER_BY = 5;

/** Makes the calling file the entry point of a thread. A job that throws ends the thread. */
export function serve(jobs: JobTable): void {
  // On a host with few cores, moves go first. Only Linux gives each thread a priority of its own.
  if (parentPort && platform() === 'linux') {
    setPriority(Math.min(getPriority() + NICER_BY, constants.priority.PRIORITY_LOW));
  }
  parentPort?.on('message', async ({ name, input }: Request) => {
    const startedAt = performance.now();
    const output = await jobs[name]?.(...(input as never[]));
    const outcome: Outcome = { output, milliseconds: performance.now() - startedAt };
    parentPort?.postMessage(outcome);
  });
}
