import { Candidates } from '../../src/core/coach/candidates.ts';
import { bestGuess } from '../../src/core/coach/solver.ts';

/** The solver's guesses for each answer. Games that start alike share the work. */
export function selfPlay(answers: readonly string[], allowed: readonly string[]): string[][] {
  const candidates = new Candidates(answers);
  const guess = bestGuess(candidates, allowed);
  return candidates
    .splitBy(guess)
    .flatMap((group) => (group.includes(guess) ? [[]] : selfPlay(group, allowed)))
    .map((later) => [guess, ...later]);
}
