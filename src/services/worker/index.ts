import type { AnalysisStep } from '../../core/coach/analysis.ts';
import type { WordLanguage } from '../../core/languages/index.ts';
import type { Wordle } from '../../core/wordle/rules.ts';
import type { FloodGuard } from '../../discord/flood-guard.ts';
import type { PictureName, ViewOf } from '../../render/pictures.ts';
import type { Cause } from '../../runtime/fair-queue.ts';
import type { FileJobs } from './file-jobs.ts';
import type { Jobs } from './jobs.ts';
import { Lane } from './lane.ts';
import type { TeachingJobs } from './teaching-jobs.ts';

/** Its queue holds about fifteen seconds of drawing. */
const QUICK = { entry: 'jobs', heapMb: 48, mostWaiting: 500 };
const FILES = { entry: 'file-jobs', heapMb: 256, mostWaiting: 20, idleMs: 0 };
const TEACHING = { entry: 'teaching-jobs', heapMb: 96, mostWaiting: 50, idleMs: 10_000 };

interface Lanes {
  readonly quick: Lane<Jobs>;
  readonly files: Lane<FileJobs>;
  readonly teaching: Lane<TeachingJobs>;
}

export function createWorker(flood?: FloodGuard): BackgroundWorker {
  const lanes: Lanes = {
    quick: new Lane(QUICK, flood),
    files: new Lane(FILES, flood),
    teaching: new Lane(TEACHING, flood),
  };
  return new BackgroundWorker(lanes, { guildId: '' });
}

/**
 * Does the slow work in other threads, so that moves never wait for it. resvg's `renderAsync` would
 * leave the layout on the bot's thread, and keep memory in each thread of Node's pool.
 */
export class BackgroundWorker {
  readonly #lanes: Lanes;
  readonly #cause: Cause;

  constructor(lanes: Lanes, cause: Cause) {
    this.#lanes = lanes;
    this.#cause = cause;
  }

  /** The same worker, whose jobs wait in this server's line and count toward this person's limit. */
  for(cause: Cause): BackgroundWorker {
    return new BackgroundWorker(this.#lanes, cause);
  }

  async draw<Name extends PictureName>(picture: Name, view: ViewOf<Name>): Promise<Buffer> {
    const png = await this.#lanes.quick.run(this.#cause, 'draw', [picture, view]);
    return Buffer.from(png.buffer, png.byteOffset, png.length);
  }

  analyse(language: WordLanguage, game: Wordle): Promise<AnalysisStep[]> {
    return this.#lanes.quick.run(this.#cause, 'analyse', [language, game]);
  }

  readFile<Name extends keyof FileJobs>(
    name: Name,
    ...input: Parameters<FileJobs[Name]>
  ): Promise<Awaited<ReturnType<FileJobs[Name]>>> {
    return this.#lanes.files.run(this.#cause, name, input);
  }

  teach<Name extends keyof TeachingJobs>(
    name: Name,
    ...input: Parameters<TeachingJobs[Name]>
  ): Promise<Awaited<ReturnType<TeachingJobs[Name]>>> {
    return this.#lanes.teaching.run(this.#cause, name, input);
  }

  /** Ends the threads for good. Jobs that are not done yet fail. */
  async close(): Promise<void> {
    await Promise.all(Object.values(this.#lanes).map((lane) => lane.close()));
  }
}
