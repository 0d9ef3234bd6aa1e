import { LINE_BREAK, withoutInvisible } from '../lines.ts';
import { readText } from '../text-file.ts';
import { MAX_CELLS, MAX_FILLED_CELLS, type Sheet } from './rows.ts';

/** Text, which `readRows` splits once its separator is known, or the sheets that hold anything. */
export type TableFile = { readonly text: string } | { readonly sheets: readonly Sheet[] };

export interface FileRefusal {
  readonly ok: false;
  /** `unpacks-too-large` is also for a sheet whose cells lie too far apart. */
  readonly code: 'not-text' | 'not-workbook' | 'unpacks-too-large' | 'too-many-cells';
}

/** Excel's way to name the separator. */
const SEPARATOR_LINE = /^"?sep=.?"?[,;\t]*(?=\n)/i;
/** Comes along with a table that is copied out of a chat. */
const CODE_FENCE = /^```\w*$/gm;

/** Opens text, gzipped text or a workbook. What is packed may unpack to `maxBytes`. */
export async function openTable(
  bytes: Uint8Array,
  maxBytes: number,
): Promise<TableFile | FileRefusal> {
  const startsWith = (...signature: number[]): boolean =>
    signature.every((byte, index) => bytes[index] === byte);
  if (startsWith(0x50, 0x4b, 3, 4)) {
    const { readWorkbook } = await import('./workbook.ts');
    const sheets = await readWorkbook(bytes, maxBytes);
    return typeof sheets === 'string' ? { ok: false, code: sheets } : { sheets };
  }
  // The start of an .xls file, and of a workbook with a password.
  if (startsWith(0xd0, 0xcf, 0x11, 0xe0)) return { ok: false, code: 'not-workbook' };
  const plain = startsWith(0x1f, 0x8b)
    ? (await import('./unpack.ts')).gunzip(bytes, maxBytes)
    : bytes;
  if (plain === 'too-large') return { ok: false, code: 'unpacks-too-large' };
  const text = plain === 'broken' ? undefined : readText(plain);
  if (text === undefined) return { ok: false, code: 'not-text' };
  if (hasTooManyCells(text)) return { ok: false, code: 'too-many-cells' };
  const lines = withoutInvisible(text).replace(LINE_BREAK, '\n');
  return { text: lines.replace(SEPARATOR_LINE, '').replace(CODE_FENCE, '') };
}

function hasTooManyCells(text: string): boolean {
  const end = /[\t|;,\n\r\u0085\u2028\u2029]/g;
  let [cells, filled, start] = [0, 0, 0];
  while (end.test(text)) {
    if (end.lastIndex > start + 1) filled++;
    if (++cells > MAX_CELLS || filled > MAX_FILLED_CELLS) return true;
    start = end.lastIndex;
  }
  return false;
}
