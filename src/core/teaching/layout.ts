import { LEVEL } from '../dailies/forms/text.ts';
import type { TextForm } from '../dailies/model/definition.ts';
import { VARIANT } from '../dailies/sections.ts';
import { gridsIn } from '../dailies/text/emoji-grid.ts';
import { keywordOf } from '../dailies/text/template.ts';
import { LONGEST_NAME } from './names.ts';
import { currentDay, GENERIC, type PuzzleToken, puzzleTokens } from './puzzle.ts';
import { linkTo, namesSite, type Site, siteOf, stemOf } from './site.ts';
import {
  isCapitalised,
  isFigure,
  isFiller,
  isWord,
  linesOf,
  squashed,
  type Token,
  takeWhile,
} from './tokens.ts';

/** What identifies a share and its puzzle: all of a form but its score. */
export interface Layout {
  readonly name: string;
  readonly link?: string;
  readonly form: Pick<TextForm, 'heading' | 'above' | 'needs' | 'proof'>;
  readonly puzzleBy: 'number' | 'date' | 'posting';
  /** The day of puzzle 0, going by this share alone. */
  readonly dayZero?: number;
}

/** The words that head a share, with any punctuation between them. */
interface Title {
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

/** A plain text's likeliest layout, then those where its number or the line above is the score. */
export function layoutsOf(text: string, sentDay: number): Layout[] {
  const lines = linesOf(text);
  const site = siteIn(lines);
  const puzzles = puzzleTokens(lines, sentDay);
  const isNamed = ({ line }: PuzzleToken): boolean =>
    Boolean(site && lines[line]?.some((token) => isNameOf(site, token)));
  const sure = puzzles.filter(({ isDoubtful }) => !isDoubtful);
  const puzzle = sure.find(isNamed) ?? sure[0];
  const doubtful = puzzles.filter(
    ({ isDoubtful, line }) => isDoubtful && line < (puzzle?.line ?? Infinity),
  );
  const unsigned =
    puzzle?.number === undefined && (doubtful.find(isNamed) ?? (puzzle ? undefined : doubtful[0]));
  return (unsigned ? [unsigned, puzzle] : [puzzle]).flatMap((one) => {
    const title = titleOf(lines, one, site);
    const layout = title && layoutOf({ text, lines, sentDay }, title, one, site);
    if (!layout || keywordOf(layout.form.heading).length < 2) return [];
    const lineAbove =
      lines[lines.findIndex((line) => line.some((token) => token === title.tokens[0])) - 1];
    const mayStartAbove = !layout.form.above && lineAbove?.some(isFigure);
    return mayStartAbove
      ? [layout, { ...layout, form: { ...layout.form, above: true } }]
      : [layout];
  });
}

/** A link that the text names, or else a short one. Any other is somebody's chat. */
function siteIn(lines: readonly Token[][]): Site | undefined {
  const tokens = lines.flat();
  const sites = tokens.flatMap((token) => siteOf(token) ?? []).slice(0, 4);
  const isNamed = (site: Site): boolean =>
    tokens.some(
      (token) =>
        isWord(token) &&
        (isCapitalised(token) || token.text.length > 4) &&
        namesSite(token.text, site),
    );
  return (
    sites.find((site) => isNamed({ ...site, path: [] })) ??
    sites.find(({ path }) => path.length <= 2 && path.join('').length < 20) ??
    sites.find((site) => site.path.length <= 3 && isNamed({ ...site, path: site.path.slice(-1) }))
  );
}

function titleOf(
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
function runBefore(line: readonly Token[], end: number): Token[] {
  const run: Token[] = [];
  for (let index = end - 1; index >= 0; index--) {
    const token = line[index] as Token;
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
  const ends = [...line.keys()].filter((index) => isFigure(line[index] as Token));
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

function layoutOf(
  { text, lines, sentDay }: { text: string; lines: readonly Token[][]; sentDay: number },
  title: Title,
  puzzle: PuzzleToken | undefined,
  site: Site | undefined,
): Layout {
  const names = [...title.tokens, ...title.tail].filter(isName);
  const slot = puzzle?.number === undefined ? '{date}' : '{number}';
  const tail = title.tail.length > 0 ? `{marks}${templateOf(title.tail)}` : '';
  const gap = title.tokens
    .slice(title.tokens.findLastIndex(isName))
    .some(({ kind }) => kind === 'emoji')
    ? '{emoji}'
    : '{marks}';
  const sign = puzzle?.number === undefined ? '' : '{sign}';
  const heading = templateOf(title.tokens) + (title.holdsPuzzle ? gap + sign + slot + tail : '');

  const needs: string[] = [];
  if (puzzle && !title.holdsPuzzle) {
    const label =
      puzzle.number === undefined
        ? []
        : runBefore(lines[puzzle.line] ?? [], puzzle.index - puzzle.signLength)
            .filter(isWord)
            .slice(-1);
    needs.push(
      label.length > 0
        ? `${templateOf(label)}{marks}${sign}${slot}`
        : `${puzzle.signLength > 0 ? '{#}' : ''}${slot}`,
    );
  }
  // One word that is not the site's name, as in "Animal #1180", could head any game.
  const isWeak =
    site &&
    !names.some((token) => isNameOf(site, token)) &&
    names.filter(isTelling).length <= 1 &&
    site.path.length === 0;
  if (isWeak) needs.push(stemOf(site));

  const name = (isWeak ? capitalised(stemOf(site)) : nameOf(names, site)).slice(0, LONGEST_NAME);
  const start = title.tokens[0]?.start ?? 0;
  const holdsLink = names.some(({ kind }) => kind === 'link');
  const day = lines[puzzle?.line ?? 0]
    ?.map((token) => currentDay(token, sentDay))
    .find((one) => one !== undefined);
  return {
    name,
    ...(site && { link: linkTo(site, name) }),
    form: {
      heading,
      ...(startsAbove(text, lines, start, puzzle) && { above: true }),
      ...(needs.length > 0 && { needs }),
      ...(site && !holdsLink && { proof: site.host }),
    },
    puzzleBy: puzzle ? (puzzle.number === undefined ? 'date' : 'number') : 'posting',
    ...(puzzle?.number !== undefined && { dayZero: (day ?? sentDay) - puzzle.number }),
  };
}

/** Whether the puzzle, the grid or the only figures come before the heading. */
function startsAbove(
  text: string,
  lines: readonly Token[][],
  start: number,
  puzzle: PuzzleToken | undefined,
): boolean {
  const puzzleToken = puzzle && lines[puzzle.line]?.[puzzle.index];
  if (puzzleToken && puzzleToken.start < start) return true;
  const line = lines.find((tokens) => tokens.some((token) => token.start === start)) ?? [];
  if (line.some((token) => token.start < start && isFigure(token))) return true;
  if (gridsIn(text.slice(start)).length > 0) return false;
  const hasFiguresBelow = lines
    .flat()
    .some((token) => token.start > start && token !== puzzleToken && isFigure(token));
  return !hasFiguresBelow || gridsIn(text.slice(0, start)).length > 0;
}

function templateOf(tokens: readonly Token[]): string {
  const names = tokens.filter(isName);
  return names
    .map((token, index) => {
      const previous = names[index - 1];
      const between = tokens.filter(
        ({ start }) => previous && start > previous.start && start < token.start,
      );
      const gap = between.some(({ kind }) => kind === 'emoji')
        ? '{emoji}'
        : between.some(isFiller)
          ? '{marks}'
          : ' ';
      const site = siteOf(token);
      // A path in a title tells one of a site's games from another, unless it is the day's number.
      const path = site?.path.slice(0, 1).filter((part) => /^(?:\D{1,12}|\d)$/.test(part)) ?? [];
      return (
        (previous ? gap : '') + (site ? `{http}${[site.host, ...path].join('/')}` : token.text)
      );
    })
    .join('');
}

function nameOf(names: readonly Token[], site: Site | undefined): string {
  const link = names.map(siteOf).find(Boolean);
  if (link) return capitalised(stemOf(link));
  // In a sentence, the name is the words with a capital.
  const isSentence = names[0]?.text === 'I';
  const words = isSentence ? names.slice(1).filter(isCapitalised) : names;
  const isPadding = (token: Token): boolean =>
    GENERIC.test(token.text) &&
    !(site && squashed(site.host).includes(squashed(token.text)) && !/^game$/i.test(token.text));
  const kept = words.slice(0, words.findLastIndex((token) => !isPadding(token)) + 1);
  return capitalised((kept.length > 0 ? kept : names).map(({ text }) => text).join(' '));
}

function capitalised(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

function isName(token: Token): boolean {
  return token.kind === 'word' || token.kind === 'link';
}

function isTelling(token: Token): boolean {
  return isName(token) && !GENERIC.test(token.text);
}

function isNameOf(site: Site, token: Token): boolean {
  return isWord(token) && namesSite(token.text, site) ? true : token === site.token;
}
