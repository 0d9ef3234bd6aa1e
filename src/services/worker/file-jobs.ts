import type { ReadOptions } from '../../core/results-file/model.ts';
import { readUpload, type UploadOptions } from '../../core/word-lists/upload.ts';
import { familiarWords } from '../../words/familiar.ts';
import { serve } from './serve.ts';

/** The jobs that read an uploaded file. Each gets a thread of its own, with room for a large one. */
const FILE_JOBS = {
  wordList: (bytes: Uint8Array, options: UploadOptions) =>
    readUpload(bytes, options, familiarWords),
  results: async (bytes: Uint8Array, options: ReadOptions) =>
    (await import('../../core/results-file/index.ts')).readResults(bytes, options),
};

export type FileJobs = typeof FILE_JOBS;

serve(FILE_JOBS);
