import { yearOf } from '../calendar.ts';
import type { GameFacts } from '../dailies/model/game.ts';
import { columnName, type TableRow, unguarded } from '../tables/rows.ts';
import { type Block, isSummary, lettersOf } from './blocks.ts';
import type { Collector } from './collector.ts';
import { DATE_ORDERS } from './dates.ts';
import { daysOf, hadPuzzle, numberedDay } from './days.ts';
import type { Place, Question, ReadOptions } from './model.ts';
import { isBlank, scoreReader } from './scores.ts';

interface DatedRow {
  readonly row: TableRow;
  readonly day: number;
}

/** Reads the tables of a group's own sheet. */
export function readBlocks(
  blocks: readonly Block[],
  game: GameFacts,
  options: ReadOptions,
  found: Collector,
): Question | undefined {
  const days = daysOfRows(blocks, game, options);
  if ('code' in days) return days;
  for (const block of blocks) {
    const dated = datedRows(block, days, found).filter(({ row, day }) => {
      const isReal = hadPuzzle(game, day, options.today);
      // A sheet is often laid out for the rest of the year.
      if (!isReal && hasScores(block, row)) found.refuse(keyOf(block, row), 'no-puzzle');
      return isReal;
    });
    if (block.list) readList(block, block.list, dated, game, found);
    else readScores(block, dated, game, found);
  }
  return undefined;
}

/** Numbers need no question, so they count wherever the dates beside them show them to be puzzles'. */
function daysOfRows(
  blocks: readonly Block[],
  game: GameFacts,
  options: ReadOptions,
): Map<TableRow, number | undefined> | Question {
  const rows = blocks.flatMap((block) => block.rows.map((row) => ({ block, row })));
  const cells = rows.map(({ block, row }) => placeOf(block, row, block.dates ?? -1));
  const numbered = rows.map(({ block, row }) => numberedDay(game, row.cells[block.numbers ?? -1]));
  const first = numbered.find((day, index) => day !== undefined && cells[index]?.text);
  const agrees = (days: readonly (number | undefined)[]): boolean => {
    const gaps = days.map((day, index) =>
      Math.abs((day ?? Number.NaN) - (numbered[index] ?? Number.NaN)),
    );
    return gaps.filter((gap) => gap <= 1).length > 4 * gaps.filter((gap) => gap > 1).length;
  };
  const confirmed = (first === undefined ? [] : DATE_ORDERS)
    .map((dateOrder) => daysOf(cells, { ...options, dateOrder, year: yearOf(first ?? 0) }))
    .find((days) => !('code' in days) && agrees(days));
  const days = confirmed ?? daysOf(cells, options);
  if ('code' in days) return days;
  return new Map(
    rows.map(({ block, row }, index) => {
      const counts = confirmed !== undefined || block.dates === undefined;
      const isTotal = isSummary(keyOf(block, row).text);
      return [row, isTotal ? undefined : ((counts ? numbered[index] : undefined) ?? days[index])];
    }),
  );
}

/** Of the other rows, totals are skipped, and those that may have lost their date are named. */
function datedRows(
  block: Block,
  days: ReadonlyMap<TableRow, number | undefined>,
  found: Collector,
): DatedRow[] {
  const last = block.rows.findLastIndex((row) => days.get(row) !== undefined);
  const dated: DatedRow[] = [];
  let isBelowLabel = false;
  for (const [index, row] of block.rows.entries()) {
    const [day, key] = [days.get(row), keyOf(block, row)];
    // Below the totals, rows 1 to 6 count how often each player scored that.
    const isTally =
      isBelowLabel && /^\d$/.test(key.text) && (dated.at(-1)?.day ?? 0) > (day ?? 0) + 9;
    if (day !== undefined && !isTally) {
      dated.push({ row, day });
      isBelowLabel = false;
      continue;
    }
    isBelowLabel = true;
    if (!hasScores(block, row)) continue;
    const isFooter = index > last && !/^\d.*\d/.test(key.text);
    if (isTally || isFooter || row.cells.slice(0, 3).some(isSummary)) found.skip(key);
    else found.refuse(key, 'date');
  }
  return dated;
}

function readScores(
  block: Block,
  rows: readonly DatedRow[],
  game: GameFacts,
  found: Collector,
): void {
  const columns = new Map<number, string[]>();
  for (const { row } of rows) {
    for (const [column, cell] of scoreCells(block, row)) {
      if (!columns.get(column)?.push(cell)) columns.set(column, [cell]);
    }
  }
  const candidates = [...columns].filter(
    ([column]) => !isSummary(block.header.cells[column] ?? ''),
  );
  const read = scoreReader(
    game.scoring,
    candidates.flatMap(([, cells]) => cells),
  );
  const players = new Map<number, { name: string }>();
  const names = new Set<string>();
  for (const [column, cells] of candidates.sort(([a], [b]) => a - b)) {
    const name = unguarded(block.header.cells[column] ?? '');
    // A column of notes, weekdays or answers has few cells that pass for scores.
    if (name === '' || cells.filter(read).length < cells.length / 4) continue;
    const isTaken = names.has(name.toLowerCase());
    names.add(name.toLowerCase());
    players.set(column, {
      name: isTaken ? `${name} (${block.turnedLines?.[column] ?? columnName(column)})` : name,
    });
  }
  for (const column of columns.keys()) {
    if (!players.has(column)) found.skip(placeOf(block, block.header, column));
  }
  for (const { row, day } of rows) {
    if (found.isOverfull) return;
    for (const [column, cell] of scoreCells(block, row)) {
      const player = players.get(column);
      if (!player) continue;
      const score = read(cell);
      const place = (): Place => placeOf(block, row, column);
      if (score) found.add(player, { game: game.id, day, ...score }, place);
      else found.refuse(place(), 'score');
    }
  }
}

function readList(
  block: Block,
  { names, scores, games }: NonNullable<Block['list']>,
  rows: readonly DatedRow[],
  game: GameFacts,
  found: Collector,
): void {
  const gameNames = [game.name, game.id].map(lettersOf);
  const own = rows.filter(({ row }) => {
    const isOwn = games === undefined || gameNames.includes(lettersOf(row.cells[games]));
    if (!isOwn) found.skip(placeOf(block, row, games));
    return isOwn && !isBlank(row.cells[scores] ?? '');
  });
  const read = scoreReader(
    game.scoring,
    own.map(({ row }) => row.cells[scores] ?? ''),
  );
  for (const { row, day } of own) {
    const place = (): Place => placeOf(block, row, scores);
    const [name, score] = [unguarded(row.cells[names] ?? ''), read(row.cells[scores] ?? '')];
    if (name === '') found.refuse(placeOf(block, row, names), 'player');
    else if (score) found.add({ name }, { game: game.id, day, ...score }, place);
    else found.refuse(place(), 'score');
  }
}

function* scoreCells({ dates, numbers }: Block, { cells }: TableRow): Generator<[number, string]> {
  for (const [column, cell] of cells.entries()) {
    if (cell !== '' && column !== dates && column !== numbers && !isBlank(cell))
      yield [column, cell];
  }
}

function hasScores(block: Block, row: TableRow): boolean {
  return [...scoreCells(block, row)].some(([, cell]) => /\d|^x$/i.test(cell));
}

function keyOf(block: Block, row: TableRow): Place {
  return placeOf(block, row, block.dates ?? block.numbers ?? 0);
}

function placeOf({ sheet, turnedLines }: Block, { line, cells }: TableRow, column: number): Place {
  const text = cells[column] ?? '';
  return turnedLines
    ? { sheet, line: turnedLines[column] ?? 0, column: columnName(line - 1), text }
    : { sheet, line, column: columnName(column), text };
}
