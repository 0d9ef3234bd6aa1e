import { Catalogue, type ServerGames } from '../../core/dailies/index.ts';
import { type Posted, propose, safeName, untrackedGames } from '../../core/teaching/index.ts';
import { serve } from './serve.ts';

/** The learner's jobs, which go through up to a thousand messages. */
const TEACHING_JOBS = { propose, findUntracked };

export type TeachingJobs = typeof TEACHING_JOBS;

serve(TEACHING_JOBS);

/** `sample` is the place in `history` of the paste to teach the game from. */
function findUntracked(
  own: ServerGames,
  history: readonly Posted[],
): { name: string; pastes: number; sample: number }[] {
  const numbered = history.map((message, index) => ({ ...message, index }));
  return untrackedGames(new Catalogue(own), numbered)
    .map(({ name, pastes, sample }) => ({
      name: safeName(name),
      pastes: pastes.length,
      sample: sample.index,
    }))
    .filter(({ name }) => name !== '');
}
