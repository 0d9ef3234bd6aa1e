import Papa from 'papaparse';

export interface TableRow {
  /** Where the row starts, counted as an editor or a spreadsheet does. */
  readonly line: number;
  /** Trimmed, and without the empty ones at the end. */
  readonly cells: readonly string[];
}

export interface Sheet {
  readonly name: string;
  readonly rows: readonly TableRow[];
}

/** What spreadsheets put between cells. The first is the least likely to be part of one. */
export const DELIMITERS = ['\t', '|', ';', ','] as const;

// A thread that runs out of memory can end the whole process, so a table's size is bounded first.

/** Empty ones included. */
export const MAX_CELLS = 4.2e6;
export const MAX_FILLED_CELLS = 2.4e6;
/** As in Excel. */
const MAX_COLUMNS = 16_384;

/** A line of nothing but separators and rules, as a spreadsheet or a Markdown table has them. */
const EMPTY = /^[\s,;|"`:=*_-]*$/;

/** Undefined for a row that holds nothing. */
export function rowOf(line: number, cells: readonly string[]): TableRow | undefined {
  if (cells.every((cell) => EMPTY.test(cell))) return undefined;
  const trimmed = cells.slice(0, MAX_COLUMNS).map((cell) => cell.trim());
  return { line, cells: trimmed.slice(0, trimmed.findLastIndex((cell) => cell !== '') + 1) };
}

/** The first `limit` rows that are not empty, of a text whose lines end in `\n`. */
export function readRows(text: string, delimiter: string, limit: number): TableRow[] {
  const rows: TableRow[] = [];
  let line = 1;

  let isWellFormed = true;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text first, however little of it is wanted.
    fastMode: false,
    step({ data: cells, errors }, parser) {
      isWellFormed &&= errors.length === 0;
      const row = rowOf(line++, cells);
      if (row) rows.push(row);

      for (const cell of cells) if (cell.includes('\n')) line += cell.split('\n').length - 1;
      if (!isWellFormed || rows.length === limit) parser.abort();
    },
  });
  if (isWellFormed) return rows;
  rows.length = 0;
  return splitLines(text, (one) => cellsOf(one, delimiter), limit);
}

/** The first `limit` rows that are not empty, of a text that has one on each line. */
export function splitLines(
  content: string,
  split: (line: string) => readonly string[],
  limit: number,
): TableRow[] {
  const rows: TableRow[] = [];
  const lines = content.split('\n');

  for (const [index, text] of lines.entries()) {
    const row = EMPTY.test(text) ? undefined : rowOf(index + 1, split(text));
    if (row) rows.push(row);

    if (rows.length === limit) break;
  }
  return rows;
}

/** For text with a quote that is not CSV's, as in `"Weird Al" Yankovic`: it spoils no other line. */
function cellsOf(line: string, delimiter: string): string[] {
  if (!line.includes('"')) return line.split(delimiter);
  const { data, errors } = Papa.parse<string[]>(line, { delimiter, newline: '\n' });
  return errors.length === 0 ? (data[0] ?? []) : line.split(delimiter);
}

/** Drops the apostrophe that keeps a spreadsheet from taking a cell for a formula. */
export function unguarded(cell: string): string {
  return cell.replace(/^'(?=[=+\-@])/, '');
}

/** A column as a spreadsheet names it: 0 is A, and 26 is AA. */
export function columnName(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}
