import { hardModeBreach, TURNS, type Wordle } from '../wordle/rules.ts';
import { type Row, score } from '../wordle/scoring.ts';
import { type Candidate, Candidates, totalWeight, weightOf } from './candidates.ts';
import { bestGuess, costOf, type Position, wastedCost } from './solver.ts';
import { FEW_WORDS, TOP_SCORE, type Verdict, verdictOn } from './verdict.ts';

/** What the coach knows of one language. All are folded words as long as the answer. */
export interface Vocabulary {
  /** The words that a player would think of as the answer. */
  readonly familiar: readonly Candidate[];
  /** The words that the coach may propose. */
  readonly suggestions: readonly string[];
}

export interface AnalysisStep {
  readonly guess: string;
  /** How many words still fitted the marks after the guess. The answer is one of them. */
  readonly left: number;
  /** Those words, likeliest first, if they are few. Otherwise empty. */
  readonly words: readonly string[];
  /** The solver's choice, or the player's where that is at least as good. */
  readonly best: string;
  readonly verdict: Verdict;
  readonly skill: number;
  readonly luck: number;
}

/** Of an answer or a guess that is no familiar word. It is less than any of theirs. */
const RARE_WEIGHT = 1;

/** Judges each guess of a game by what its player could know at the time. */
export function analyse(game: Wordle, { familiar, suggestions }: Vocabulary): AnalysisStep[] {
  const { answer, guesses } = game;
  const rare = [...new Set([answer, ...guesses])].filter((word) => weightOf(word, familiar) === 0);
  let remaining = [...familiar, ...rare.map((word) => ({ word, weight: RARE_WEIGHT }))];

  return guesses.map((guess, turn) => {
    const previous = game.hard ? guesses[turn - 1] : undefined;
    const allowed = previous ? keepingHints(suggestions, score(answer, previous)) : suggestions;
    const position = { candidates: new Candidates(remaining), turnsLeft: TURNS - turn };
    const groups = position.candidates.splitBy(guess);
    remaining = groups.find((group) => weightOf(answer, group) > 0) ?? [];

    const { best, skill } = judge(guess, position, allowed);
    return {
      guess,
      left: remaining.length,
      words: remaining.length <= FEW_WORDS ? remaining.map(({ word }) => word) : [],
      best,
      verdict: verdictOn({ guess, best, skill, answer }, position),
      skill,
      luck: luckOf(guess, remaining, groups),
    };
  });
}

/** Where the guess lies between one that rules nothing out and the best one. */
function judge(
  guess: string,
  position: Position,
  allowed: readonly string[],
): Pick<AnalysisStep, 'best' | 'skill'> {
  const cost = costOf(position);
  const best = bestGuess(position, allowed);
  if (cost(guess) <= cost(best)) return { best: guess, skill: TOP_SCORE };
  const wasted = wastedCost(position);
  if (cost(guess) >= wasted) return { best, skill: 0 };
  return { best, skill: Math.floor((TOP_SCORE * (wasted - cost(guess))) / (wasted - cost(best))) };
}

/** The chance that the guess would have left more to do. Equal outcomes count half. */
function luckOf(
  guess: string,
  outcome: readonly Candidate[],
  groups: readonly Candidate[][],
): number {
  const leftBy = (group: readonly Candidate[]): number =>
    group[0]?.word === guess ? 0 : group.length;
  let total = 0;
  let worse = 0;
  for (const group of groups) {
    const weight = totalWeight(group);
    total += weight;
    worse += (weight * (Math.sign(leftBy(group) - leftBy(outcome)) + 1)) / 2;
  }
  return Math.round((TOP_SCORE * worse) / total);
}

function keepingHints(words: readonly string[], previous: Row): string[] {
  const found = previous.filter((tile) => tile.mark !== 'absent');
  // The first test is implied by the second, and spares most words its cost.
  return words.filter(
    (word) => found.every(({ letter }) => word.includes(letter)) && !hardModeBreach(previous, word),
  );
}
