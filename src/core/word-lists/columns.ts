import type { TableRow } from '../tables/rows.ts';
import { caseOf } from './doubts.ts';
import { isHeading, isHintHeading, isOtherHeading, isWordHeading } from './headings.ts';

/** Which cells of a table are played. */
export interface Columns {
  readonly header: boolean;
  /** `all` is for a list on one line, and for a column of words for each category. */
  readonly words: number | 'all';
  readonly hints: number | 'none';
}

export const TITLE_ROWS = 10;
/** A select has room for these, and for "all" or "none". */
const MAX_COLUMNS = 24;

/** How many rows a header takes up, with any title above it. */
export function headerSize(rows: readonly TableRow[]): number {
  const top = rows.slice(0, TITLE_ROWS);
  const named = top.findIndex(namesBoth);
  if (named >= 0) return named + 1;
  const wide = top.findIndex((row) => filled(row).length > 1);
  if (wide < 0) {
    // A list may hold the word "word". Below the first row it is a heading only after a gap.
    const afterGap = top
      .slice(0, 3)
      .findLastIndex(
        (row, index) => row.line > (top[index - 1]?.line ?? 0) + 1 && isWordHeading(filled(row)[0]),
      );
    return Math.max(afterGap + 1, 1);
  }
  if (isHeader(top.slice(wide))) return wide + 1;
  // Where few rows have a hint, those above the first that has one are words too.
  const isFull = top.slice(wide).every((row) => filled(row).length > 1);
  return isFull && wide < top.length / 2 ? Math.max(wide, 1) : 1;
}

/** The columns that hold anything. */
export function usedColumns(rows: readonly TableRow[]): number[] {
  const used = new Set<number>();
  for (const { cells } of rows)
    for (const [column, cell] of cells.entries()) if (cell) used.add(column);
  return [...used].sort((a, b) => a - b).slice(0, MAX_COLUMNS);
}

/** In a single column with gaps, each group may start with its title. A sure one stands out. */
export function groupTitles(rows: readonly TableRow[]): {
  sure: Set<TableRow>;
  arePossible: boolean;
} {
  const starts = new Set(
    rows.filter(({ line }, index) => line !== (rows[index - 1]?.line ?? -1) + 1),
  );
  const caseOfRow = (row: TableRow): number => caseOf(filled(row)[0] ?? '');
  const arePossible =
    starts.size > 1 &&
    starts.size <= rows.length / 3 &&
    usedColumns(rows).length === 1 &&
    [...starts].every((row) => caseOfRow(row) > 0);
  const lowest = Math.min(...[...starts].map(caseOfRow));
  const areSure = arePossible && rows.every((row) => starts.has(row) || caseOfRow(row) < lowest);
  return { sure: areSure ? starts : new Set(), arePossible };
}

/** The likeliest columns, and whether no others could be meant. */
export function guessColumns(
  rows: readonly TableRow[],
  knownHeader?: boolean,
): Columns & { isSure: boolean } {
  const size = headerSize(rows);
  const top = rows[size - 1] ?? { line: 0, cells: [] };
  const used = usedColumns(rows);
  const header = knownHeader ?? (size > 1 || isHeader(rows) || isTitle(rows));
  const body = rows.slice(header ? size : 0);
  const named = (isHeading: (cell: string | undefined) => boolean): number[] =>
    header ? used.filter((column) => isHeading(top.cells[column])) : [];
  const [namedWords, namedHints] = [named(isWordHeading), named(isHintHeading)];
  const valuesIn = (column: number): string[] => body.flatMap(({ cells }) => cells[column] || []);
  const texts = used.filter((column) => valuesIn(column).some((cell) => /\p{L}/u.test(cell)));

  const isBare = namedWords.length + namedHints.length === 0;
  const hasOnlyWords = texts.every((column) => sizeOf(valuesIn(column)) < 2);
  const isRun = knownHeader === undefined && rows.length === 1 && texts.length > 1 && hasOnlyWords;
  if (
    isBare &&
    (isRun || (texts.length > 2 && (hasOnlyWords || rows.length === 1) && !isHeader(rows)))
  ) {
    return { header, words: 'all', hints: 'none', isSure: false };
  }
  // Words are short and all differ. A category repeats, and a hint is a sentence.
  const likely = texts.filter((column) => !namedHints.includes(column));
  const isWordy = (values: string[]): boolean =>
    sizeOf(values) < 3 && new Set(values).size > values.length * 0.7;
  const words =
    namedWords.find((column) => isWordy(valuesIn(column))) ??
    namedWords[0] ??
    likely.find((column) => isWordy(valuesIn(column))) ??
    likely[0] ??
    used[0] ??
    0;
  const rest = texts.filter((column) => column !== words);
  const hints = namedHints[0] ?? rest.find((column) => column > words) ?? rest.at(-1) ?? 'none';

  const isNamed = namedWords.length === 1 && namedHints.length === 1 && size <= 4;
  const isOneColumn = used.length === 1 && (!header || (size === 1 && isPlainHeading(rows)));
  // A row that is wider than its header may hold a comma that parts nothing.
  const fits = body.every(({ cells }) => cells.length <= top.cells.length);
  return { header, words, hints, isSure: isOneColumn || (isNamed && fits) };
}

function isHeader([first, ...rest]: readonly TableRow[]): boolean {
  if (!first || rest.length === 0) return Boolean(first && namesBoth(first));
  const isNumber = (cell = ''): boolean => /^[\d.]+$/.test(cell);
  const headsNumbers = first.cells
    .slice(0, MAX_COLUMNS)
    .some(
      (cell, column) =>
        cell && !isNumber(cell) && rest.every(({ cells }) => isNumber(cells[column])),
    );
  const names = filled(first);
  // In `la réponse;answer` only the hint is such a word, which makes no header.
  const isKnown =
    isWordHeading(names[0]) ||
    (names.length > 1 && names.some((name) => isHintHeading(name) || isOtherHeading(name)));
  return isKnown || headsNumbers;
}

/** Whether the first row looks unlike all that follow: by a gap, its capitals, or what it says. */
function isTitle([first, ...rest]: readonly TableRow[]): boolean {
  if (!first || rest.length < 2) return false;
  const [title = ''] = filled(first);
  const others = rest.map((row) => filled(row)[0] ?? '');
  const followsGap = rest.map(({ line }, index) => line > (rest[index - 1] ?? first).line + 1);
  const isNarrow =
    filled(first).length === 1 &&
    2 * rest.filter((row) => filled(row).length > 1).length > rest.length;
  // A line after a gap may be the title of the next group.
  const plain = others.filter((_, index) => !followsGap[index]);
  const standsOut = plain.length > 1 && plain.every((other) => caseOf(other) < caseOf(title));
  const parts = title.slice(0, 80).split(/[\s_]+/);
  const saysSo =
    parts.some(isHeading) && (parts.length > 1 || caseOf(title) > 0) && filled(first).length === 1;
  return isNarrow || standsOut || saysSo || (followsGap[0] === true && !followsGap[1]);
}

/** "Answer" and "title" are words too, so they head a single column only if they stand out. */
function isPlainHeading(rows: readonly TableRow[]): boolean {
  const [heading = '', next = ''] = rows.slice(0, 2).map((row) => filled(row)[0] ?? '');
  return /^words?$/i.test(heading) || (isWordHeading(heading) && caseOf(heading) > caseOf(next));
}

/** The mean number of words in a cell. */
function sizeOf(cells: readonly string[]): number {
  return cells.reduce((sum, cell) => sum + cell.split(' ', 9).length, 0) / cells.length;
}

function filled({ cells }: TableRow): string[] {
  return cells.filter(Boolean);
}

/** Whether a row has a heading for the words and one for the hints. */
export function namesBoth(row: TableRow): boolean {
  const names = filled(row).slice(0, MAX_COLUMNS);
  return names.some(isWordHeading) && names.some(isHintHeading);
}
