import { type Candidates, PATTERN_COUNT, winningPattern } from './candidates.ts';
import { shortlist } from './shortlist.ts';

/** The pairs of guess and candidate that one choice may score, whatever the size of the lists. */
const PAIR_BUDGET = 1_500_000;
/** Costs are whole thousandths of a turn, so that equal guesses tie exactly. */
const TURN = 1000;
/** Fitted so that the estimates match the turns that the solver really takes. */
const CROWDING = 0.014;

/** Estimates the turns that finding each candidate takes after a guess, summed over them all. */
export function costOf(candidates: Candidates): (guess: string) => number {
  const count = candidates.words.length;
  const groupCosts = Float64Array.from({ length: count + 1 }, (_, size) => groupCost(size));
  const sizes = new Uint32Array(PATTERN_COUNT);

  return (guess) => {
    const patterns = candidates.patternsOf(guess);
    for (let index = 0; index < count; index++) {
      const pattern = patterns[index] ?? 0;
      sizes[pattern] = (sizes[pattern] ?? 0) + 1;
    }
    sizes[winningPattern(guess.length)] = 0;
    let cost = 0;
    for (let index = 0; index < count; index++) {
      const pattern = patterns[index] ?? 0;
      cost += groupCosts[sizes[pattern] ?? 0] ?? 0;
      sizes[pattern] = 0;
    }
    return cost;
  };
}

/** The cost of finding each of `size` candidates, and so also of a guess that rules none out. */
export function groupCost(size: number): number {
  if (size === 0) return 0;
  // At best one word is hit at once and each other on the next turn. Large groups fall short of that.
  const turnsLost = size > 2 ? CROWDING * Math.log2(size / 2) ** 2 : 0;
  return Math.round(TURN * (2 * size - 1 + size * turnsLost));
}

/** The guess that costs least. In a tie a candidate wins, and then the earliest of `allowed`. */
export function bestGuess(candidates: Candidates, allowed: readonly string[]): string {
  const { words } = candidates;
  const cost = costOf(candidates);
  const affordable = Math.ceil(PAIR_BUDGET / words.length);
  let best = { guess: '', cost: Number.POSITIVE_INFINITY };
  const consider = (guesses: readonly string[]): void => {
    for (const guess of shortlist(guesses, words, affordable)) {
      const option = { guess, cost: cost(guess) };
      if (option.cost < best.cost) best = option;
    }
  };

  consider(words);
  // A word that cannot win leaves at least one more turn for every candidate.
  if (best.cost > TURN * words.length) consider(allowed);
  return best.guess;
}
