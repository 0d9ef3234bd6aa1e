/**
 * The `size` guesses whose letters, and letters in their places, divide the candidates most evenly.
 * It is a rough guide that never compares a guess with a candidate, and so is cheap.
 */
export function shortlist(
  guesses: readonly string[],
  candidates: readonly string[],
  size: number,
): readonly string[] {
  if (guesses.length <= size) return guesses;
  const evenness = evennessAmong(candidates);
  const ratings = Float64Array.from(guesses, evenness);
  const cutoff = ratings.toSorted().at(-size) ?? 0;
  const above = guesses.filter((_, index) => (ratings[index] ?? 0) > cutoff);
  const tied = guesses.filter((_, index) => ratings[index] === cutoff);
  return above.concat(tied.slice(0, size - above.length));
}

interface LetterCounts {
  words: number;
  readonly byPlace: number[];
}

function evennessAmong(candidates: readonly string[]): (guess: string) => number {
  const counts = new Map<string, LetterCounts>();
  for (const word of candidates) {
    for (const [place, letter] of [...word].entries()) {
      const count = counts.get(letter) ?? { words: 0, byPlace: Array(word.length).fill(0) };
      count.byPlace[place] = (count.byPlace[place] ?? 0) + 1;
      if (word.indexOf(letter) === place) count.words++;
      counts.set(letter, count);
    }
  }
  const pairsToldApart = (matching: number): number => matching * (candidates.length - matching);

  return (guess) => {
    let pairs = 0;
    for (let place = 0; place < guess.length; place++) {
      const letter = guess.charAt(place);
      const count = counts.get(letter);
      if (!count) continue;
      pairs += pairsToldApart(count.byPlace[place] ?? 0);
      if (guess.indexOf(letter) === place) pairs += pairsToldApart(count.words);
    }
    return pairs;
  };
}
