/** What is left in a word of markup, of a program, or of text that was decoded wrongly. */
const DEBRIS = /[<>{}[\]|=_\\]|^["'*#].*["'*]$|,$|&\w+;|Ã[\u00a0-\u00bf]/;
/** Anything but what ordinary words are written with. */
const SIGN = /[^\p{L}\p{M} '’-]/gu;

/** 0 for `otter`, 1 for `Otter` and 2 for `OTTER`. */
export function caseOf(text: string): number {
  if (!/^\P{L}{0,9}\p{Lu}/u.test(text)) return 0;
  return /\p{Ll}/u.test(text) ? 1 : 2;
}

export function hasDebris(words: readonly string[]): boolean {
  return words.some((word) => DEBRIS.test(word));
}

/** Whether lines that were each taken for one word may hold something else too. */
export function mayHoldMore(lines: readonly string[]): boolean {
  return lines.length > 1 && (shareSign(lines) || areSentences(lines) || haveTitles(lines));
}

/** A sign or a number on most lines has a job of its own, whichever it is. */
function shareSign(lines: readonly string[]): boolean {
  const counts = new Map<string, number>();
  for (const line of lines) {
    for (const sign of new Set(line.replace(/\d/g, '0').match(SIGN))) {
      counts.set(sign, (counts.get(sign) ?? 0) + 1);
    }
  }
  return [...counts.values()].some((count) => count > lines.length / 2);
}

/** `otter swims in rivers` may be a word with its hint, unlike `The Lion King`. */
function areSentences(lines: readonly string[]): boolean {
  const sentences = lines.filter((line) => / .+ \p{Ll}\S*$/u.test(line));
  return sentences.length >= lines.length * 0.75;
}

/** The title of a group has more capitals than most lines. */
function haveTitles(lines: readonly string[]): boolean {
  const cases = lines.map(caseOf);
  const areFew = (level: number): boolean =>
    cases.filter((one) => one >= level).length <= lines.length / 3;
  const hasShout = lines.some((line, index) => cases[index] === 2 && /\p{Lu}{3}/u.test(line));
  return (hasShout && areFew(2)) || (cases[0] === 1 && areFew(1));
}
