import { LEVEL } from '../dailies/forms/text.ts';
import { VARIANT } from '../dailies/sections.ts';
import { GENERIC, type PuzzleToken } from './puzzle.ts';
import { namesSite, type Site, siteOf } from './site.ts';
import { isCapitalised, isFigure, isWord, type Token, takeWhile } from './tokens.ts';

/** The words that head a share, with any punctuation between them. */
export interface Title {
  readonly tokens: readonly Token[];
  /** Words after the puzzle that belong to the name, as in "Pips #402 Hard". */
  readonly tail: readonly Token[];
  /** Whether the puzzle follows it at once. */
  readonly holdsPuzzle: boolean;
}

const MOST_TITLE_WORDS = 6;
const LONGEST_WORD = 30;
const IS_LEVEL = new RegExp(`^(?:${LEVEL.source})$`, 'i');
const IS_VARIANT = new RegExp(`^(?:${VARIANT.source})$`, 'i');

/** The words before the puzzle, or else the line above it, the site's name, a hashtag or the top line. */
export function titleOf(
  lines: readonly Token[][],
  puzzle: PuzzleToken | undefined,
  site: Site | undefined,
): Title | undefined {
  const line = puzzle ? (lines[puzzle.line] ?? []) : [];
  const own = puzzle ? runBefore(line, puzzle.index - puzzle.signLength) : [];
  const tail = puzzle ? tailOf(line.slice(puzzle.index + 1), site) : [];
  const joined = (tokens: readonly Token[]): Title => ({ tokens, tail, holdsPuzzle: true });
  const apart = (tokens: readonly Token[]): Title => ({ tokens, tail: [], holdsPuzzle: false });
  const named = lines
    .slice(0, puzzle?.line)
    .flatMap((tokens) =>
      runsOf(tokens).filter(
        (run) => site && run.some((token) => isNameOf(site, token) && isCapitalised(token)),
      ),
    );
  const isOwnNamed = site && [...own, ...tail].some((token) => isNameOf(site, token));
  if (isOwnNamed || (own.some(isTelling) && named.length === 0))
    return own.length > 0 ? joined(own) : apart(tail);

  const previous = puzzle && lines[puzzle.line - 1];
  if (previous && !previous.some(isFigure) && !line.slice(0, puzzle.index).some(isFigure)) {
    const run = runBefore(previous, previous.length);
    const isTitle = site
      ? run.some((token) => isNameOf(site, token))
      : run.some((token) => isTelling(token) && isCapitalised(token));
    if (isTitle) return joined([...run, ...own]);
  }
  const firstResult = lines.findIndex(
    (tokens) => tokens.some(isFigure) || tokens.filter(({ kind }) => kind === 'emoji').length > 2,
  );
  const hashtag = lines
    .flatMap((tokens) =>
      tokens.filter((token, index) => isWord(token) && tokens[index - 1]?.text === '#'),
    )
    .slice(0, 1);
  const topmost = lines
    .slice(0, firstResult + 1)
    .flatMap((tokens) => runsOf(tokens).slice(0, 1))
    .filter((run) =>
      run.some(
        (token) =>
          isTelling(token) && isCapitalised(token) && !/^(?:score|time|total)$/i.test(token.text),
      ),
    )
    .at(-1);
  const run = named[0] ?? (site ? [site.token] : hashtag.length > 0 ? hashtag : topmost);
  if (run) return apart(run);
  return own.length > 0 ? joined(own) : undefined;
}

/** The title that ends at `end`: back to a figure or the end of a sentence, less chat before it. */
export function runBefore(line: readonly Token[], end: number): Token[] {
  const run: Token[] = [];
  for (const [index, token] of [...line.slice(0, end).entries()].reverse()) {
    const hasName = run.some(isName);
    const endsChat =
      token.kind === 'emoji' ||
      /^[!?,.>]$/.test(token.text) ||
      (token.text === ':' && !isCapitalised(line[index - 1] ?? token));
    if (isFigure(token) || (hasName && endsChat) || (token.kind === 'link' && !siteOf(token)))
      break;
    if (token.text.length > LONGEST_WORD + 20 || run.filter(isName).length === MOST_TITLE_WORDS)
      break;
    run.unshift(token);
  }
  // A title starts with a capital or a hashtag if it has one.
  const start = run.findIndex(
    (token, index) =>
      isName(token) &&
      (isCapitalised(token) || IS_VARIANT.test(token.text) || run[index - 1]?.text === '#'),
  );
  const first = start < 0 ? run.findIndex(isName) : start;
  return first < 0 ? [] : withoutChat(run.slice(first));
}

/** "Believe it or not Wordle" is chat and a name, while "I solved the Mini" is the game's own. */
function withoutChat(run: readonly Token[]): Token[] {
  const isPlain = (token: Token | undefined): boolean =>
    isWord(token) && !isCapitalised(token) && !GENERIC.test(token.text);
  const start = run.findLastIndex(
    (token, index) =>
      isCapitalised(token) &&
      isTelling(token) &&
      isPlain(run[index - 1]) &&
      isPlain(run[index - 2]),
  );
  return run.slice(run[0]?.text === 'I' ? 0 : Math.max(0, start));
}

/** The titles that a line could hold, one before each figure and one at its end. */
function runsOf(line: readonly Token[]): Token[][] {
  const ends = line.flatMap((token, index) => (isFigure(token) ? index : []));
  return [...ends, line.length]
    .map((end) => runBefore(line, end))
    .map((run) =>
      run.slice(
        0,
        run.findLastIndex((token) => isName(token) && isCapitalised(token)) + 1 || undefined,
      ),
    )
    .filter((run) => run.length > 0);
}

function tailOf(rest: readonly Token[], site: Site | undefined): Token[] {
  const start = takeWhile(rest, ({ text }) => /^[-–—([]$/.test(text)).length;
  const words = takeWhile(
    rest.slice(start),
    (token) => isWord(token) && isCapitalised(token),
  ).slice(0, MOST_TITLE_WORDS);
  const isPartOfName =
    start === 0 && (words.length > 2 || words.some((word) => site && isNameOf(site, word)));
  if (isPartOfName) return words;
  // A level in brackets is the day's difficulty, and not another puzzle.
  return IS_LEVEL.test(words[0]?.text ?? '') && rest[0]?.text !== '(' ? words.slice(0, 1) : [];
}

export function isName(token: Token): boolean {
  return token.kind === 'word' || token.kind === 'link';
}

/** Whether a word could tell one game from another, as "Daily" cannot. */
export function isTelling(token: Token): boolean {
  return isName(token) && !GENERIC.test(token.text);
}

export function isNameOf(site: Site, token: Token): boolean {
  return token === site.token || (isWord(token) && namesSite(token.text, site));
}
