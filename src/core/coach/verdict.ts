import { TURNS } from '../wordle/rules.ts';
import { type Candidate, totalWeight, weightOf } from './candidates.ts';
import type { Position } from './solver.ts';

export const TOP_SCORE = 99;
/** Up to this many words are few enough to name. */
export const FEW_WORDS = 5;
const GOOD_SKILL = 80;
/** A word with this share of the weight of the solver's choice is a fair try at the answer. */
const FAIR_SHARE = 0.5;

/** What there is to say about a guess. Each has a sentence in i18n. */
export type Verdict =
  | 'onlyWord'
  | 'lastChance'
  | 'best'
  | 'bestProbe'
  | 'luckyWin'
  | 'couldNotWin'
  | 'wasted'
  | 'fairTry'
  | 'longShot'
  | 'good'
  | 'noChance'
  | 'luckyMarks'
  | 'toldLess'
  | 'slower';

interface JudgedGuess {
  readonly guess: string;
  readonly best: string;
  readonly skill: number;
  readonly answer: string;
}

export function verdictOn(judged: JudgedGuess, position: Position): Verdict {
  const { guess, best, skill, answer } = judged;
  const { list } = position.candidates;
  const fits = weightOf(guess, list) > 0;
  const isLastTurn = position.turnsLeft === 1;
  if (skill === TOP_SCORE) return praise(fits, position);
  if (guess === answer) return 'luckyWin';
  if (!fits && isLastTurn) return 'couldNotWin';
  if (!fits && position.candidates.splitBy(guess).length === 1) return 'wasted';

  const isEndgame = isLastTurn || (position.turnsLeft < TURNS && list.length <= FEW_WORDS);
  const [own, solvers] = [weightOf(guess, list), weightOf(best, list)];
  if (fits && isEndgame && own < solvers)
    return own >= FAIR_SHARE * solvers ? 'fairTry' : 'longShot';
  return skill >= GOOD_SKILL ? 'good' : faultOf(judged, position);
}

/** Why the solver's word was the better choice, in a way that this game's marks do not belie. */
function faultOf({ guess, best, answer }: JudgedGuess, { candidates }: Position): Verdict {
  const [own, solvers] = [candidates.splitBy(guess), candidates.splitBy(best)];
  if (usuallyLeft(own) > usuallyLeft(solvers)) {
    return leftWith(answer, own) > leftWith(answer, solvers) ? 'toldLess' : 'luckyMarks';
  }
  const canWin = (word: string): boolean => weightOf(word, candidates.list) > 0;
  return canWin(best) && !canWin(guess) ? 'noChance' : 'slower';
}

/** The words left after a guess, summed over all answers by their weights. */
function usuallyLeft(groups: readonly Candidate[][]): number {
  return groups.reduce((sum, group) => sum + totalWeight(group) * group.length, 0);
}

function leftWith(answer: string, groups: readonly Candidate[][]): number {
  return groups.find((group) => weightOf(answer, group) > 0)?.length ?? 0;
}

function praise(fits: boolean, { candidates, turnsLeft }: Position): Verdict {
  if (candidates.list.length === 1) return 'onlyWord';
  if (turnsLeft === 1) return 'lastChance';
  return fits ? 'best' : 'bestProbe';
}
