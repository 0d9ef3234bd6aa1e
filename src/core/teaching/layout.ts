import type { TextForm } from '../dailies/model/definition.ts';
import { gridsIn } from '../dailies/text/emoji-grid.ts';
import { keywordOf } from '../dailies/text/template.ts';
import { LONGEST_NAME } from './names.ts';
import { currentDay, GENERIC, type PuzzleToken, puzzleTokens } from './puzzle.ts';
import { linkTo, type Site, siteIn, siteOf, stemOf } from './site.ts';
import { isName, isNameOf, isTelling, runBefore, type Title, titleOf } from './title.ts';
import {
  isCapitalised,
  isFigure,
  isFiller,
  isWord,
  squashed,
  type Token,
  tokenLines,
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

/** A plain text's likeliest layout, then those where its number or the line above is the score. */
export function layoutsOf(text: string, sentDay: number): Layout[] {
  const lines = tokenLines(text);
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
    link: site && linkTo(site, name),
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
