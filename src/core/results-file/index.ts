import { type FileRefusal, openTable } from '../tables/file.ts';
import { DELIMITERS, readRows, type Sheet } from '../tables/rows.ts';
import { Collector, type ResultsFile } from './collector.ts';
import { isExportHeader, readExport } from './export.ts';
import { tablesOf } from './layouts.ts';
import { MAX_RESULTS, MAX_RESULTS_MEGABYTES, type Question, type ReadOptions } from './model.ts';
import { readBlocks } from './sheet.ts';

export interface ResultsRefusal {
  readonly ok: false;
  /** `no-table`: no column of dates or puzzle numbers has a row of names above it. */
  readonly code: Exclude<FileRefusal['code'], 'too-many-cells'> | 'too-many-results' | 'no-table';
}

/** Room for titles and totals. */
const SPARE_ROWS = 1000;
const SAMPLE = { rows: 30, length: 2 ** 18 };
const TOO_MANY = { ok: false, code: 'too-many-results' } as const;

/** Reads Wordhall's own export, or a group's own sheet. */
export async function readResults(
  bytes: Uint8Array,
  options: ReadOptions,
): Promise<ResultsFile | Question | ResultsRefusal> {
  const file = await openTable(bytes, MAX_RESULTS_MEGABYTES * 2 ** 20);
  if ('code' in file)
    return file.code === 'too-many-cells' ? TOO_MANY : { ok: false, code: file.code };
  const sheets = 'sheets' in file ? file.sheets : [sheetOf(file.text)];
  const found = new Collector();
  const exported = sheets.find(({ rows }) => rows.slice(0, SAMPLE.rows).some(isExportHeader));
  const rows = sheets.flatMap((sheet) => sheet.rows);
  const filled = rows.reduce((sum, row) => sum + row.cells.filter(Boolean).length, 0);
  // In a sheet a result takes a cell or a short row, beside dates and notes.
  const isCrowded = !exported && filled > 3 * (MAX_RESULTS + rows.length);
  if (rows.length >= MAX_RESULTS + SPARE_ROWS || isCrowded) return TOO_MANY;
  const stop = exported ? readExport(exported, options, found) : readSheets(sheets, options, found);
  return stop ?? (found.isOverfull ? TOO_MANY : found.file(exported ? 'export' : 'sheet'));
}

function readSheets(
  sheets: readonly Sheet[],
  options: ReadOptions,
  found: Collector,
): Question | ResultsRefusal | undefined {
  const { game, sheet: chosen } = options;
  if (!game) return { ok: false, code: 'question', ask: 'game' };
  const tables = sheets
    .map((sheet, index) => ({ index, name: sheet.name, blocks: tablesOf(sheet, game) }))
    .filter(
      ({ index, blocks }) => blocks.length > 0 && (typeof chosen !== 'number' || index === chosen),
    );
  if (tables.length === 0) return { ok: false, code: 'no-table' };
  // They may be one for each month, or one for each game.
  if (tables.length > 1 && chosen === undefined) {
    return {
      ok: false,
      code: 'question',
      ask: 'sheet',
      sheets: tables.map(({ index, name }) => ({ index, name })),
    };
  }
  return readBlocks(
    tables.flatMap(({ blocks }) => blocks),
    game,
    options,
    found,
  );
}

/** Split by the first delimiter that parts about as many of the first rows as any does. */
function sheetOf(text: string): Sheet {
  const opening = text.trimStart().slice(0, SAMPLE.length);
  const counts = DELIMITERS.map(
    (delimiter) =>
      readRows(opening, delimiter, SAMPLE.rows).filter(({ cells }) => cells.length > 1).length,
  );
  const delimiter = DELIMITERS[counts.findIndex((count) => count >= 0.7 * Math.max(...counts))];
  return { name: '', rows: readRows(text, delimiter ?? ',', MAX_RESULTS + SPARE_ROWS) };
}
