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

/** Makes the calling file the entry point of a thread. A job that throws ends the thread. */
export function serve(jobs: JobTable): void {
  parentPort?.on('message', async ({ name, input }: Request) => {
    const startedAt = performance.now();
    const output = await jobs[name]?.(...(input as never[]));
    const outcome: Outcome = { output, milliseconds: performance.now() - startedAt };
    parentPort?.postMessage(outcome);
  });
}
