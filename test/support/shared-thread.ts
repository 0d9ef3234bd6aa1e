import { vi } from 'vitest';
import { BackgroundWorker, createWorker } from '../../src/services/worker/index.ts';

const shared = createWorker();
const jobs = ['draw', 'analyse'].map((name) => [name, shared[name].bind(shared)]);

/**
 * Until the test ends, its bots draw and analyse in a thread that outlives them. A new one for each
 * would cost more than most tests, as it has to load the fonts and shape each letter again.
 */
export function shareThread() {
  for (const [name, job] of jobs)
    vi.spyOn(BackgroundWorker.prototype, name).mockImplementation(job);
}
