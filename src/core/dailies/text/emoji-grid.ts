import { withoutLinks } from './markup.ts';
import { AMOUNT, EMOJI } from './patterns.ts';
import { HEADING_MARK } from './template.ts';

/** The grid of any game. A cell is an emoji, or a number that stands among them. */
export interface EmojiGrid {
  readonly rows: readonly (readonly string[])[];
  /** The lines of the share on which it starts and ends. */
  readonly first: number;
  readonly last: number;
  /** Whether it shares its lines with words. */
  readonly isInline: boolean;
}

/** A coloured square or circle, a tick or a cross. */
export const TILE = /[🟠-🟫🔴🔵⬛⬜⚪⚫✅❌]/u;

const FEWEST_EMOJI = 3;
const ABOVE_NINE = ['🔟', '🕚', '🕛', '🕐'];
const ANY_EMOJI = new RegExp(EMOJI.source, 'gu');
const CELL = new RegExp(`${EMOJI.source}|${AMOUNT.source}`, 'gu');
const RUN = new RegExp(`(?:(?:${EMOJI.source}) {0,8}){${FEWEST_EMOJI},}`, 'gu');
const WORD = new RegExp(`(?!ℹ|Ⓜ)\\p{L}|${HEADING_MARK}`, 'u');
/** A game that uses one emoji of a family is taken to use them all. */
const FAMILIES = [
  /[🟥-🟫⬛⬜]/u,
  /[🟠-🟤🔴🔵⚪⚫]/u,
  /\u20e3|🔟/u,
  /[🌑-🌘]/u,
  /[✅❌✔✖]/u,
  /[⬅-⬇➡↖-↙]/u,
];

export function emojiIn(text: string): string[] {
  return text.match(ANY_EMOJI) ?? [];
}

/** A grid's rows without the numbers in them. */
export function emojiRows({ rows }: EmojiGrid): string[][] {
  return rows.map((row) => row.filter((cell) => EMOJI.test(cell)));
}

/** Whether `emoji` is one of `known`, or of the same family as one. */
function isKin(emoji: string, known: readonly string[]): boolean {
  const family = FAMILIES.find((members) => members.test(emoji));
  return known.some((other) => other === emoji || family?.test(other));
}

/** The blocks of emoji in a share, from the top. */
export function gridsIn(share: string): EmojiGrid[] {
  const grids: EmojiGrid[] = [];
  const lines = withoutLinks(share).split('\n');
  for (const [index, line] of lines.entries()) {
    const isInline = WORD.test(line);
    const rows = isInline ? runsIn(line) : EMOJI.test(line) ? [line.match(CELL) ?? []] : [];
    if (rows.length === 0) continue;
    const next = { rows, first: index, last: index, isInline };
    const open = grids.at(-1);
    if (open && continues(open, next, lines)) {
      grids.splice(-1, 1, { ...open, rows: [...open.rows, ...rows], last: index });
    } else grids.push(next);
  }
  // A first guess that wins can be a single square.
  return grids.filter((grid) => !isTiny(grid) || grid.rows.flat().every((cell) => TILE.test(cell)));
}

export function isTiny(grid: EmojiGrid): boolean {
  return emojiRows(grid).flat().length < FEWEST_EMOJI;
}

/** Spaces split a run into rows where line breaks were lost, but not where each cell has one. */
function runsIn(line: string): string[][] {
  return (line.match(RUN) ?? []).flatMap((run) => {
    const rows = run.trim().split(/ +/).map(emojiIn);
    const wide = rows.filter((row) => row.length > 1);
    return wide.length > 0 ? wide : [rows.flat()];
  });
}

/** Tells a further row from a streak, a bonus row or a cheer under the grid. */
function continues(grid: EmojiGrid, next: EmojiGrid, lines: readonly string[]): boolean {
  const [row = []] = next.rows;
  const isAsWide = row.length === grid.rows.at(-1)?.length;
  if (grid.isInline !== next.isInline) return false;
  if (next.first > grid.last + 1) {
    const isSpacedOut = grid.last - grid.first === 2 * (grid.rows.length - 1);
    return isSpacedOut && isAsWide && next.first === grid.last + 2 && !lines[grid.last + 1]?.trim();
  }
  const known = grid.rows.slice(-2).flat();
  return isAsWide || row.some((cell) => isKin(cell, known));
}

/** Past ten, games go on with clock faces. */
export function keycapValue(cell: string): number | undefined {
  if (cell.endsWith('\u20e3')) return Number(cell.charAt(0));
  return ABOVE_NINE.includes(cell) ? 10 + ABOVE_NINE.indexOf(cell) : undefined;
}

/** The grid nearest to the heading that has the game's emoji, or else any on lines of its own. */
export function ownGrid(text: string, emoji: readonly string[]): EmojiGrid | undefined {
  const headingLine = text.slice(0, text.indexOf(HEADING_MARK)).split('\n').length - 1;
  const grids = gridsIn(text);
  const ordered = [
    ...grids.filter(({ first }) => first <= headingLine).reverse(),
    ...grids.filter(({ first }) => first > headingLine),
  ];
  return ordered.find((grid) => isOwn(grid, emoji, 0)) ?? ordered.find(({ isInline }) => !isInline);
}

/** Whether more than `share` of a grid's emoji are the game's. */
export function isOwn(grid: EmojiGrid, emoji: readonly string[] = [], share = 0.5): boolean {
  const cells = emojiRows(grid).flat();
  return cells.filter((cell) => isKin(cell, emoji)).length > share * cells.length;
}
