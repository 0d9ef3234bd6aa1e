// The entry point of the worker's thread. A job that throws ends the thread.
import { parentPort } from 'node:worker_threads';
import { analyse } from '../../core/coach/analysis.ts';
import type { WordLanguage } from '../../core/languages/index.ts';
import type { Wordle } from '../../core/wordle/rules.ts';
import { drawPicture, type PictureName, type ViewOf } from '../../render/pictures.ts';
import { coachVocabulary } from '../../words/coach-vocabulary.ts';

export type Job =
  | { readonly picture: PictureName; readonly view: ViewOf<PictureName> }
  | { readonly language: WordLanguage; readonly game: Wordle };

// The coach's lists are read anew each time, which takes milliseconds and keeps the thread small.
parentPort?.on('message', (job: Job) => {
  parentPort?.postMessage(
    'picture' in job
      ? drawPicture(job.picture, job.view)
      : analyse(job.game, coachVocabulary(job.language, job.game.answer.length)),
  );
});
