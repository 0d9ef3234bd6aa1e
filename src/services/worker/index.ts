import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { AnalysisStep } from '../../core/coach/analysis.ts';
import type { WordLanguage } from '../../core/languages/index.ts';
import type { Wordle } from '../../core/wordle/rules.ts';
import type { PictureName, ViewOf } from '../../render/pictures.ts';
import type { Job } from './thread.ts';

/** About fifteen seconds of drawing. */
export const MAX_WAITING = 500;

// A worker cannot load TypeScript, so src/ and dist/ both use the built file.
const THREAD_FILE = new URL('../../../dist/services/worker/thread.js', import.meta.url);
// Left to itself, V8 lets a thread's garbage grow to several times what it really holds.
const HEAP_LIMITS = { maxYoungGenerationSizeMb: 3, maxOldGenerationSizeMb: 48 };

interface Thread {
  readonly worker: Worker;
  /** Aborted once the worker has ended, for whatever reason. */
  readonly ended: AbortSignal;
}

/**
 * Does the slow work one job at a time, in a thread of its own, so that moves never wait for it.
 * resvg's `renderAsync` would leave the layout on the bot's thread, and keep memory in each thread of
 * Node's pool.
 */
export class BackgroundWorker {
  readonly #waiting: (() => Promise<void>)[] = [];
  #isWorking = false;
  #isClosed = false;
  #thread: Thread | undefined;

  /** An `urgent` picture goes first. Any other job is refused if the queue is full. */
  async draw<Name extends PictureName>(
    picture: Name,
    view: ViewOf<Name>,
    { urgent = false } = {},
  ): Promise<Buffer> {
    const png = await this.#run<Uint8Array>({ picture, view }, urgent);
    return Buffer.from(png.buffer, png.byteOffset, png.length);
  }

  analyse(language: WordLanguage, game: Wordle): Promise<AnalysisStep[]> {
    return this.#run({ language, game }, false);
  }

  /** Ends the thread for good. Jobs that are not done yet fail. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#thread?.worker.terminate();
  }

  #run<Output>(job: Job, urgent: boolean): Promise<Output> {
    return new Promise((resolve, reject) => {
      const turn = (): Promise<void> => this.#ask<Output>(job).then(resolve, reject);
      if (urgent) this.#waiting.unshift(turn);
      else if (this.#waiting.length < MAX_WAITING) this.#waiting.push(turn);
      else throw new Error(`${MAX_WAITING} jobs are already waiting for the worker`);
      if (!this.#isWorking) void this.#work();
    });
  }

  async #work(): Promise<void> {
    this.#isWorking = true;
    while (this.#waiting.length > 0) await this.#waiting.shift()?.();
    this.#isWorking = false;
  }

  /** Rejects if the thread fails on this job. The next job gets a fresh thread. */
  async #ask<Output>(job: Job): Promise<Output> {
    if (this.#isClosed) throw new Error('The worker has been closed');
    if (!this.#thread || this.#thread.ended.aborted) this.#thread = startThread();
    const { worker, ended } = this.#thread;
    worker.ref();
    try {
      worker.postMessage(job);
      const [output] = await once(worker, 'message', { signal: ended });
      return output;
    } catch (error) {
      throw ended.aborted ? ended.reason : error;
    } finally {
      worker.unref();
    }
  }
}

function startThread(): Thread {
  const worker = new Worker(THREAD_FILE, { execArgv: [], resourceLimits: HEAP_LIMITS });
  const life = new AbortController();
  worker.on('error', (error) => life.abort(error));
  worker.on('exit', (status) => life.abort(new Error(`The worker's thread exited with ${status}`)));
  return { worker, ended: life.signal };
}
