import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { FloodGuard } from '../../discord/flood-guard.ts';
import { type Cause, FairQueue, Flooded } from '../../runtime/fair-queue.ts';
import { threadFile } from '../../runtime/thread-file.ts';
import type { JobTable, Outcome, Request } from './serve.ts';

interface LaneSetup {
  /** The name of the file that serves the jobs. */
  readonly entry: string;
  readonly heapMb: number;
  readonly mostWaiting: number;
  /** How long the thread waits for another job before it ends, to give its memory back. */
  readonly idleMs?: number;
}

interface Thread {
  readonly worker: Worker;
  /** Aborted once the worker has ended, for whatever reason. */
  readonly ended: AbortSignal;
}

/** A thread, started by its first job, and the queue before it. */
export class Lane<Jobs extends JobTable> {
  readonly #setup: LaneSetup;
  readonly #flood: FloodGuard | undefined;
  readonly #queue: FairQueue;
  #thread: Thread | undefined;
  #idleTimer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(setup: LaneSetup, flood: FloodGuard | undefined) {
    this.#setup = setup;
    this.#flood = flood;
    this.#queue = new FairQueue(setup.mostWaiting);
  }

  /** A job's cost is known only afterwards, so the flood limit is looked at when its turn comes. */
  run<Name extends keyof Jobs & string>(
    cause: Cause,
    name: Name,
    input: Parameters<Jobs[Name]>,
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    const { userId } = cause;
    const result = this.#queue.run(cause, async () => {
      if (userId && this.#flood?.isOverworked(userId)) throw new Flooded('Too much work was asked');
      const { output, milliseconds } = await this.#ask({ name, input });
      if (userId) this.#flood?.chargeWork(userId, milliseconds);
      return output;
    });
    return result as Promise<Awaited<ReturnType<Jobs[Name]>>>;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#endThread();
  }

  async #endThread(): Promise<void> {
    const thread = this.#thread;
    this.#thread = undefined;
    await thread?.worker.terminate();
  }

  /** Rejects if the thread fails on this job. The next job gets a fresh thread. */
  async #ask(request: Request): Promise<Outcome> {
    if (this.#isClosed) throw new Error('The worker has been closed');
    if (!this.#thread || this.#thread.ended.aborted) this.#thread = startThread(this.#setup);
    const { worker, ended } = this.#thread;
    clearTimeout(this.#idleTimer);
    worker.ref();
    try {
      worker.postMessage(request);
      const [outcome] = await once(worker, 'message', { signal: ended });
      return outcome;
    } catch (error) {
      throw ended.aborted ? ended.reason : error;
    } finally {
      const { idleMs } = this.#setup;
      worker.unref();
      if (idleMs === 0) await this.#endThread();
      else if (idleMs) this.#idleTimer = setTimeout(() => this.#endThread(), idleMs).unref();
    }
  }
}

function startThread({ entry, heapMb }: LaneSetup): Thread {
  // Left to itself, V8 lets a thread's garbage grow to several times what it really holds.
  const resourceLimits = { maxYoungGenerationSizeMb: heapMb / 16, maxOldGenerationSizeMb: heapMb };
  const worker = new Worker(threadFile(entry), { execArgv: [], resourceLimits });
  const life = new AbortController();
  worker.on('error', (error) => life.abort(error));
  worker.on('exit', (status) => life.abort(new Error(`The worker's thread exited with ${status}`)));
  return { worker, ended: life.signal };
}
