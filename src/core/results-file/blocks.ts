import type { GameFacts } from '../dailies/model/game.ts';
import { fold } from '../letters.ts';
import type { Sheet, TableRow } from '../tables/rows.ts';
import { readDate } from './dates.ts';
import { numberedDay } from './days.ts';

/** A table with a row for each puzzle and a column for each player. */
export interface Block {
  readonly sheet: string;
  readonly header: TableRow;
  readonly rows: readonly TableRow[];
  /** The columns that say which puzzle a row is about. At least one is set. */
  readonly dates: number | undefined;
  readonly numbers: number | undefined;
  /** Set where a row is one result instead: the columns that say whose, what, and of which game. */
  readonly list?: {
    readonly names: number;
    readonly scores: number;
    readonly games: number | undefined;
  };
  /** Set where the sheet has the players in rows instead: the line of each column here. */
  readonly turnedLines?: readonly number[];
}

const NUMBER_HEADING =
  /^(?:N[OR]?|NUM(?:BER|MER|ERO)?|PUZZ(?:LE|EL)|GAME|DAY|DAG|TAG|JOUR|DIA|RATSEL|ΑΡΙΘΜΟΣ|ΓΡΙΦΟΣ|ID){0,2}$/;
/** Not `Max` or `Min`, who may well be playing. */
const SUMMARY =
  /^(?:(?:GRAND|GROUP|DAILY|WEEKLY|MONTHLY|SUB) ?)?(?:TOTA+(?:LS?|LE|UX|IS)|SUM(?:ME)?|AVERAGES?|AVG|MEAN|MEDIAN|BEST|WORST|WINNERS?|WINS|COUNT|PLAYED|STREAK|WEEK|GEMIDDELDE?|WINNAAR|GESAMT|(?:DURCH)?SCHNITT|MOYENNE|MEDIA|PROMEDIO|ΣΥΝΟΛΟ|ΜΕΣΟΣ ΟΡΟΣ)(?!\p{L})/u;
export const SAMPLE = { rows: 60, columns: 200 };
/** Puzzle numbers are looked for in so many columns. */
const LEADING = 3;

/** Whether a heading, or the label of a row, stands for totals or the like. */
export function isSummary(label: string): boolean {
  return SUMMARY.test(fold(label.slice(0, 40)));
}

export function isNumberHeading(heading: string | undefined, game: GameFacts): boolean {
  return NUMBER_HEADING.test(lettersOf(heading).replace(lettersOf(game.name), ''));
}

/** The tables of a sheet: one, or one for each time that its header comes again. */
export function blocksOf({ name, rows }: Sheet, game: GameFacts): Block[] {
  const layout = layoutOf(rows.slice(0, SAMPLE.rows), game);
  if (!layout) return [];
  const { header, key, dates, numbers } = layout;
  const names = new Set(header.cells.filter((cell, column) => column !== key && isName(cell)));
  const isHeader = ({ cells }: TableRow): boolean =>
    cells[key] === header.cells[key] &&
    cells.some((cell) => names.has(cell)) &&
    !cells.some((cell) => /^[\d.,:/]+$/.test(cell));
  const blocks: (Block & { rows: TableRow[] })[] = [];
  for (const row of rows.slice(rows.indexOf(header))) {
    if (row === header || isHeader(row))
      blocks.push({ sheet: name, header: row, rows: [], dates, numbers });
    else blocks.at(-1)?.rows.push(row);
  }
  return blocks;
}

function layoutOf(
  rows: readonly TableRow[],
  game: GameFacts,
): (Pick<Block, 'header' | 'dates' | 'numbers'> & { key: number }) | undefined {
  const width = Math.min(SAMPLE.columns, Math.max(0, ...rows.map(({ cells }) => cells.length)));
  const columns = Array.from({ length: width }, (_, column) => column).filter((column) =>
    rows.some(({ cells }) => cells[column]),
  );
  const isNumber = (cell?: string): boolean => numberedDay(game, cell) !== undefined;
  const dates = dateColumn(rows, columns, game);
  for (const key of dates === undefined ? columns.slice(0, LEADING) : [dates]) {
    const isKey = (cell = ''): boolean => (dates === undefined ? isNumber(cell) : !!readDate(cell));
    const header = headerAbove(rows, key, isKey);
    if (!header) continue;
    const body = rows.filter(({ line }) => line > header.line);
    const holdsNumbers = (column: number): boolean => {
      const values = body.map(({ cells }) => cells[column]).filter(isNumber);
      const distinct = new Set(values).size;
      // Under another heading they could be scores, unless the game has too few of those.
      const isCount = distinct >= 8 && game.scoring.outOf !== undefined;
      return (
        column !== dates &&
        distinct > values.length / 2 &&
        (isNumberHeading(header.cells[column], game) || isCount)
      );
    };
    if (dates !== undefined)
      return { header, key, dates, numbers: columns.slice(0, LEADING).find(holdsNumbers) };
    if (holdsNumbers(key)) return { header, key, dates, numbers: key };
  }
  return undefined;
}

/** The row with the most names above the first puzzle. A title can pass for a puzzle, but has none. */
function headerAbove(
  rows: readonly TableRow[],
  key: number,
  isKey: (cell?: string) => boolean,
): TableRow | undefined {
  let [header, most]: [TableRow | undefined, number] = [undefined, 1];
  for (const row of rows) {
    const names = row.cells.filter((cell, column) => column !== key && isName(cell)).length;
    if (isKey(row.cells[key])) {
      if (header) return header;
    } else if (names >= most) [header, most] = [row, names];
  }
  return undefined;
}

/** Scores such as 4/6 look like dates too, but they come again and again. */
function dateColumn(
  rows: readonly TableRow[],
  columns: readonly number[],
  { scoring }: GameFacts,
): number | undefined {
  const counts = columns.map((column) => {
    const dates = [...new Set(rows.map(({ cells }) => cells[column] ?? ''))].filter(readDate);
    const isScores = dates.every(
      (date) =>
        new RegExp(`^\\d/${scoring.outOf}\\*?$`).test(date) ||
        (scoring.unit === 'points' && column !== columns[0] && /^\d+$/.test(date)),
    );
    return isScores ? 0 : dates.length;
  });
  const most = Math.max(...counts);
  // A date in the title or the footer of a longer sheet is not a column of them.
  return most > 0 && (most > 2 || rows.length < 8)
    ? columns[counts.findIndex((count) => count >= most * 0.75)]
    : undefined;
}

function isName(cell: string): boolean {
  return /[\p{L}\p{So}]/u.test(cell) && !/^x(?:\/\d+)?\*?$/i.test(cell);
}

export function lettersOf(text = ''): string {
  return fold(text.slice(0, 60)).replace(/\P{L}/gu, '');
}
