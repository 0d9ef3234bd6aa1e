import { zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { withoutInvisible } from '../lines.ts';
import { MAX_CELLS, rowOf, type Sheet } from './rows.ts';
import { unzip } from './unpack.ts';

const PARTS = /^xl\/.*\.xml(\.rels)?$/;
const ROW_OR_CELL = /<(?:\w{1,99}:)?(?:row|c)\s[^<>]*>/g;
const ADDRESS = /\sr\s*=\s*["']([^"']*)/g;
/** What an empty row costs, in cells. */
const ROW_COST = 3;
/** A time without a date counts from here: the second in workbooks from old Macs. */
const EPOCHS = [Date.UTC(1899, 11, 30), Date.UTC(1904, 0, 1)];
const LONGEST_TIME = 1000 * 3600 * 1000;

/** The sheets that hold anything. A date reads as `2026-04-06`, and a time as `1:23:00`. */
export async function readWorkbook(
  bytes: Uint8Array,
  maxBytes: number,
): Promise<Sheet[] | 'not-workbook' | 'unpacks-too-large'> {
  const parts = unzip(bytes, PARTS, maxBytes);
  if (parts === 'broken') return 'not-workbook';
  if (parts === 'too-large') return 'unpacks-too-large';
  const area = [...parts.values()].reduce((sum, xml) => sum + areaOf(xml.toString('latin1')), 0);
  if (area > MAX_CELLS) return 'unpacks-too-large';
  try {
    // The library unpacks without a limit, so it is given only what has been measured.
    const sheets = await readXlsxFile(zipSync(Object.fromEntries(parts), { level: 0 }).buffer);
    // Several names may stand for one sheet, which was measured once.
    const cells = sheets.reduce((sum, { data }) => sum + data.length * (data[0]?.length ?? 0), 0);
    if (cells > MAX_CELLS) return 'unpacks-too-large';
    return sheets
      .map(({ sheet, data }) => ({
        name: sheet,
        rows: data.flatMap((cells, index) => rowOf(index + 1, cells.map(textOf)) ?? []),
      }))
      .filter(({ rows }) => rows.length > 0);
  } catch {
    return 'not-workbook';
  }
}

/** The library fills the rectangle around a sheet's cells, however few they are. */
function areaOf(xml: string): number {
  let [width, height, lastRow] = [0, 0, 0];
  for (const [tag] of xml.matchAll(ROW_OR_CELL)) {
    for (const [, address = ''] of tag.matchAll(ADDRESS)) {
      const [, letters = '', row = Infinity] = /^([A-Z]{0,3})(\d{1,7})$/.exec(address) ?? [];
      lastRow = Math.max(lastRow, Number(row));
      if (letters === '' || tag.endsWith('/>')) continue;
      const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
      width = Math.max(width, column);
      height = Math.max(height, Number(row));
    }
  }
  return width * height + ROW_COST * lastRow;
}

function textOf(cell: unknown): string {
  if (!(cell instanceof Date)) return withoutInvisible(String(cell ?? ''));
  const moment = Math.round(cell.getTime() / 1000) * 1000;
  const epoch = EPOCHS.find((start) => moment >= start && moment < start + LONGEST_TIME);
  const iso = new Date(moment).toJSON() ?? '';
  if (epoch === undefined) return iso.slice(0, 10);
  return `${Math.floor((moment - epoch) / 3_600_000)}${iso.slice(13, 19)}`;
}
