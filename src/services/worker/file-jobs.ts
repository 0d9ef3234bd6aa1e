import { readText } from '../../core/text-file.ts';
import { serve } from './serve.ts';

/** The jobs that read an uploaded file. Each gets a thread of its own, with room for a large one. */
const FILE_JOBS = {
  text: readText,
};

export type FileJobs = typeof FILE_JOBS;

serve(FILE_JOBS);
