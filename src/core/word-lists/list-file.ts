import type { TableFile } from '../tables/file.ts';
import { type TableRow, unguarded } from '../tables/rows.ts';
import { type Columns, groupTitles, guessColumns, headerSize, usedColumns } from './columns.ts';
import { hasDebris, mayHoldMore } from './doubts.ts';
import { readStructured, type Structured, withoutHtml } from './formats.ts';
import { ASIDE, guessSeparator, LIST_MARKER, type Separator, split } from './separators.ts';

/** All that a manager can choose about how a file is read. */
export interface Layout extends Columns {
  /** Only plain text has one. */
  readonly separator: Separator | undefined;
  readonly sheet: number;
}

/** One row of a list, not yet checked. */
export interface ListRow {
  readonly line: number;
  readonly word: string;
  readonly hint: string;
}

export interface ReadList {
  readonly layout: Layout;
  /** Whether the file has this one reading, so that nobody needs to be asked. */
  readonly isPlain: boolean;
  /** Empty if there are too many. */
  readonly rows: readonly ListRow[];
  readonly isTooLong: boolean;
  /** The header's line. It and the lines above it are not among the rows. */
  readonly headerLine: number | undefined;
  /** The columns to choose from, each with its first cells. */
  readonly columns: readonly { readonly index: number; readonly cells: readonly string[] }[];
  readonly sheets: readonly string[];
}

type Table = Structured & { readonly separator?: Separator | undefined };

/** Far more than a word or hint may have. Cutting there makes a huge cell quick to refuse. */
const CELL_LENGTH = 1000;
/** Room for titles, headers and comments. */
const SPARE_ROWS = 1000;
const MARKUP = /<\/?[a-z]/i;
/** May count the lines, or start a title. */
const BARE_NUMBER = /^\d+ \p{L}/u;

/** Reads a list as `chosen` says, and guesses the rest. */
export function readList(file: TableFile, chosen: Partial<Layout>, maxRows: number): ReadList {
  const { sheet = 0 } = chosen;
  const sheets = 'sheets' in file ? file.sheets.map(({ name }) => name) : [];
  const limit = maxRows + SPARE_ROWS;
  const table = tableOf(file, chosen, limit);
  const titles = groupTitles(table.rows);
  const kept = table.rows.filter((row) => !isAside(row) && !titles.sure.has(row));
  const all = withoutMarkers(kept);
  const isTitled = all !== kept && !LIST_MARKER.test(kept[0]?.cells[0] ?? '');
  const guess = guessColumns(all, chosen.header ?? table.header ?? (isTitled || undefined));
  const { header } = guess;
  const { words = guess.words, hints = guess.hints } = chosen;
  const headerRows = header ? headerSize(all) : 0;
  const top = all[headerRows - 1];
  const headings = top?.cells.join();
  // Two files pasted together repeat the header.
  const body = all.slice(headerRows).filter(({ cells }) => cells.join() !== headings);
  const rows = words === 'all' ? everyCell(body, maxRows + 1) : picked(body, words, hints);
  const texts = rows.map(({ word }) => word);
  // Whatever was dropped or changed on the way has to be seen, bullets and numbering excepted.
  const isTidy =
    table.rows.length === kept.length &&
    !titles.arePossible &&
    !kept.some(({ cells }) => MARKUP.test(cells.join())) &&
    !(all !== kept && BARE_NUMBER.test(kept.at(-1)?.cells[0] ?? '')) &&
    !hasDebris(texts);
  const isTooLong = rows.length > maxRows || table.rows.length >= limit;
  const isNamed = guess.isSure && hints !== 'none';
  const isDeclared = table.isSure && table.header === false && words === 0 && hints !== 'none';
  const isOneColumn = table.isSure && guess.isSure && !mayHoldMore(texts);
  return {
    layout: { separator: table.separator, sheet, header, words, hints },
    isPlain: isTidy && sheets.length < 2 && (isNamed || isDeclared || isOneColumn),
    rows: isTooLong ? [] : rows,
    isTooLong,
    headerLine: top?.line,
    columns: usedColumns(all).map((index) => ({
      index,
      cells: all
        .slice(Math.max(headerRows - 1, 0), headerRows + 3)
        .flatMap(({ cells }) => tidy(cells[index]) || []),
    })),
    sheets,
  };
}

function tableOf(file: TableFile, { sheet = 0, separator }: Partial<Layout>, limit: number): Table {
  const fromText = (text: string): Table => {
    const guess = separator ? { separator, isSure: false } : guessSeparator(text);
    return { ...guess, rows: split(text, guess.separator, limit) };
  };
  const given =
    'sheets' in file
      ? { rows: file.sheets[sheet]?.rows.slice(0, limit) ?? [], isSure: file.sheets.length === 1 }
      : readStructured(file.text, limit);
  if (!given) return fromText('text' in file ? file.text : '');
  if (usedColumns(given.rows).length !== 1 || given.header) return given;
  // A single column may hold `otter - swims` in each cell.
  const lines: string[] = [];
  for (const { line, cells } of given.rows) lines[line - 1] = tidy(cells.at(-1));
  const cut = fromText(lines.join('\n'));
  const rows = cut.separator === 'none' ? given.rows : cut.rows;
  return { ...given, separator: cut.separator, rows, isSure: given.isSure && cut.isSure };
}

function isAside({ cells }: TableRow): boolean {
  return cells.length === 1 && ASIDE.test(tidy(cells[0]));
}

/** Only where all rows below a title have one, as a lone `1. FC Köln` is a name. */
function withoutMarkers(rows: readonly TableRow[]): readonly TableRow[] {
  const markers = rows.map(({ cells }) => LIST_MARKER.exec(cells[0] ?? '')?.[0]);
  const first = markers.findIndex(Boolean);
  // `12 Monkeys` and `21 Grams` are titles, but `1 otter` starts a count.
  const isTitle = /^(?![01]\s)\d+\s$/.test(markers[first] ?? '');
  if (isTitle || rows.length - first < 2 || first > 1 || !markers.slice(first).every(Boolean))
    return rows;
  return rows.map(({ line, cells: [head = '', ...rest] }) => ({
    line,
    cells: [head.replace(LIST_MARKER, ''), ...rest],
  }));
}

function picked(rows: readonly TableRow[], words: number, hints: number | 'none'): ListRow[] {
  return rows.map(({ line, cells }) => ({
    line,
    word: tidy(cells[words]),
    hint: hints === 'none' ? '' : tidy(cells[hints]),
  }));
}

function everyCell(rows: readonly TableRow[], limit: number): ListRow[] {
  return rows
    .flatMap(({ line, cells }) => cells.filter(Boolean).map((cell) => ({ line, cell })))
    .slice(0, limit)
    .map(({ line, cell }) => ({ line, word: tidy(cell), hint: '' }));
}

function tidy(cell = ''): string {
  const text = withoutHtml(cell.slice(0, CELL_LENGTH)).replace(/\s+/g, ' ').trim();
  return unguarded(text).replace(/^(?:\*\*|['“„])([^“„]+)(?:\*\*|['”“])$/, '$1');
}
