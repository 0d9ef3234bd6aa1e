import { readRows, rowOf, type TableRow } from '../tables/rows.ts';
import { isWordHeading } from './headings.ts';

/** A file that says for itself what its cells are. */
export interface Structured {
  readonly rows: readonly TableRow[];
  /** What the format says of the first row. Left out if only its contents can tell. */
  readonly header?: boolean;
  /** Whether the format also says that the words come first, and any hints second. */
  readonly isSure: boolean;
}

const ANKI_DIRECTIVE =
  /^#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)$/gm;
const ANKI_SEPARATORS: Readonly<Record<string, string>> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  pipe: '|',
  colon: ':',
  space: ' ',
};
const ENTITIES: Readonly<Record<string, string>> = {
  nbsp: ' ',
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
};
/** The start of an array in a program, as in `words = ['otter',`. */
const SOURCE_CODE = /^(?:[\w .:[\]]{1,60}= ?)?[[{(]\s{0,80}["'{]/;
/** JSON that was typed by hand has these. */
const COMMENT = /^[ \t]{0,80}\/\/.*/gm;
const LAST_COMMA = /,(?=\s{0,80}[\]}])/g;
const MAX_DEPTH = 6;
const QUOTED = /"([^"\n]{0,400})"(?!\s?:)|'([^'\n]{0,400})'(?!\s?:)|["'][^"'\n]{0,400}["']/g;

/** Reads JSON, an array from a program, or an export from Anki. Undefined for any other text. */
export function readStructured(text: string, limit: number): Structured | undefined {
  if (/^\s{0,80}#(separator|html):/.test(text)) return fromAnki(text, limit);
  const start = text.replace(COMMENT, '').trim();
  const json = /^[[{]/.test(start)
    ? (parsed(start) ??
      parsed(start.replace(LAST_COMMA, '')) ??
      parsed(`[${start.replace(/\}\n+\{/g, '},{')}]`))
    : undefined;
  if (json !== undefined) return fromJson(json, limit);
  if (!SOURCE_CODE.test(start)) return undefined;
  const words = [...text.matchAll(QUOTED)].map(([, double, single]) => [double ?? single]);
  return { rows: numbered(words, limit), header: false, isSure: false };
}

export function withoutHtml(cell: string): string {
  return cell
    .replace(/<\/?(?:br|div|p|li)\b[^<>]*>|\[sound:[^[\]]*\]/gi, ' ')
    .replace(/<\/?[a-z][^<>]*>/gi, '')
    .replace(/&(?:#(x?)([\da-f]{1,5})|(\w{2,4}));/gi, (entity, hex, code, name) =>
      name
        ? (ENTITIES[name] ?? entity)
        : String.fromCodePoint(Number.parseInt(code, hex ? 16 : 10) || 32),
    );
}

function fromAnki(text: string, limit: number): Structured {
  const directives = new Map(
    [...text.matchAll(ANKI_DIRECTIVE)].map(([, name = '', value = '']) => [name, value]),
  );
  const named = directives.get('separator')?.toLowerCase() ?? 'tab';
  const delimiter = ANKI_SEPARATORS[named.trim()] ?? named.charAt(0);
  // `#tags column:3` and its like name the columns that are no part of a card.
  const others = [...directives]
    .filter(([name]) => name.endsWith(' column'))
    .map(([, number]) => Number.parseInt(number, 10) - 1);
  const rows = readRows(text.replace(ANKI_DIRECTIVE, ''), delimiter, limit).flatMap(
    ({ line, cells }) => {
      const fields = cells.filter((_, column) => !others.includes(column));
      return rowOf(line, fields.map(withoutHtml)) ?? [];
    },
  );
  return { rows, header: false, isSure: rows.every(({ cells }) => cells.length <= 2) };
}

function fromJson(json: unknown, limit: number): Structured {
  const items = itemsOf(json, MAX_DEPTH).slice(0, limit);
  if (items.length === 0) {
    const pairs = Object.entries(json ?? {}).map(([key, value]) => [key, ...valuesOf(value)]);
    return { rows: numbered(pairs, limit), header: false, isSure: false };
  }
  if (items.some(isRecord)) {
    const records = items.map((item) => (isRecord(item) ? item : { word: item }));
    const keys = [...new Set(records.flatMap(Object.keys))].slice(0, 25);
    const table = [keys, ...records.map((record) => keys.map((key) => record[key]))];
    // Row 0 for the keys, so that an item's line is its place in the array.
    return { rows: numbered(table, limit, 0), header: true, isSure: true };
  }
  const list: unknown = Array.isArray(json)
    ? json
    : valuesOf(json).length === 1 && valuesOf(json)[0];
  const isSure = Array.isArray(list) && list.every((item) => typeof item === 'string');
  const rows = numbered(items.map(valuesOf), limit);
  return items.some(Array.isArray) ? { rows, isSure } : { rows, header: false, isSure };
}

/** What the arrays hold, wherever they are: under a category, or in an object that describes one. */
function itemsOf(json: unknown, depth: number): unknown[] {
  if (depth === 0) return [];
  if (isRecord(json)) return Object.values(json).flatMap((value) => itemsOf(value, depth - 1));
  if (!Array.isArray(json)) return [];
  const isGroup = (item: unknown): boolean =>
    isRecord(item) &&
    Object.keys(item).some((key) => Array.isArray(item[key]) && isWordHeading(key));
  return json.flatMap((item) => (isGroup(item) ? itemsOf(item, depth - 1) : [item]));
}

function numbered(table: readonly (readonly unknown[])[], limit: number, first = 1): TableRow[] {
  return table
    .slice(0, limit)
    .flatMap((values, index) => rowOf(index + first, values.map(textOf)) ?? []);
}

/** Of several hints, the first. */
function textOf(value: unknown): string {
  const one: unknown = Array.isArray(value) ? value[0] : value;
  return typeof one === 'object' || one === undefined ? '' : String(one);
}

function valuesOf(value: unknown): unknown[] {
  return typeof value === 'object' && value !== null ? Object.values(value) : [value];
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
