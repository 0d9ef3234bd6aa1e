import { readRows, rowOf, splitLines, type TableRow } from '../tables/rows.ts';
import { namesBoth, TITLE_ROWS } from './columns.ts';

/** How a text can be cut into columns. Of two that fit equally well, the first is likelier. */
export const SEPARATORS = [
  'tab',
  'bar',
  'equals',
  'dash',
  'semicolon',
  'colon',
  'comma',
  'brackets',
  'slash',
  'gap',
  'symbol',
  'hyphen',
  'first-space',
  'space',
  'next-line',
  'none',
] as const;

export type Separator = (typeof SEPARATORS)[number];

interface Sign {
  /** Finds the sign where it may part two cells. */
  readonly at: RegExp;
  /** Set for those of spreadsheets, whose cells may be quoted. Any other cuts a line once. */
  readonly delimiter?: string;
  /** Finds the uses that a word or title can have too. */
  readonly inTitles?: RegExp;
}

const SIGNS: Partial<Record<Separator, Sign>> = {
  tab: { at: /\t/, delimiter: '\t' },
  bar: { at: /\|/, delimiter: '|' },
  equals: { at: /=>?|-{1,2}>|→/ },
  dash: { at: /\s?[-–—]{2,9}|[–—]|\s-|-\s/ },
  semicolon: { at: /;/, delimiter: ';' },
  colon: { at: /::?/, inTitles: /: \p{Lu}|\d:\d/u },
  comma: { at: /,/, delimiter: ',', inTitles: /, \p{Lu}|\d,\d{3}/u },
  brackets: { at: /\s?[([](?=[^([]{1,200}[)\]]\s*$)/ },
  slash: { at: /(?<!<)\//, inTitles: /\/\p{Lu}/u },
  gap: { at: /\s{2}/ },
  symbol: { at: /[~#*+·•…，、；：]+|\s>|\.{2,9}/, inTitles: /^[^~·•，、；：]*$/ },
  hyphen: { at: /-/, inTitles: /-/ },
};

/** The bullet or number that a notes app puts before each line. */
export const LIST_MARKER =
  /^\s*(?:[-*+–] (?:\[[ x]\] )?|[•·▪◦☐□] ?|[a-z]\) |\d{1,5}(?:[.)](?!\d)|\s?[-–:] |\s(?=\S)))\s*/;
/** A comment, or the heading of a group: `# Birds`, `[Birds]`, `Birds:`. */
export const ASIDE = /^(?:#|\/\/)|^\[[^\]]*\]$|:$|^[-=*]{2}.*[-=*]{2}$/;

const SAMPLE = { lines: 10_000, length: 400, opening: 4000 };

export function split(text: string, separator: Separator, limit: number): TableRow[] {
  if (separator === 'next-line') return inPairs(split(text, 'none', 2 * limit));
  if (separator === 'space') return splitLines(text, (line) => line.trim().split(/\s+/), limit);
  if (separator === 'comma') return withTypedCommas(text, readRows(text, ',', limit));
  const sign: Sign | undefined = separator === 'first-space' ? { at: /\s/ } : SIGNS[separator];
  // No text holds a NUL, so reading by it only takes a spreadsheet's quotes off.
  if (!sign || sign.delimiter) return readRows(text, sign?.delimiter ?? '\0', limit);
  const isRun = separator !== 'brackets' && !text.trim().includes('\n');
  if (isRun) return splitLines(text, (line) => line.split(sign.at), limit);
  return splitLines(text, (line) => cutOnce(line, sign.at, separator === 'brackets'), limit);
}

/** The likeliest separator, and whether no other could be meant. */
export function guessSeparator(text: string): { separator: Separator; isSure: boolean } {
  const opening = text.trimStart().slice(0, SAMPLE.opening);
  const headed = SEPARATORS.find(
    (one) => SIGNS[one] && split(opening, one, TITLE_ROWS).some(namesBoth),
  );
  if (headed) return { separator: headed, isSure: false };
  const all = splitLines(text, (line) => [line], SAMPLE.lines).map(({ cells }) => cells[0] ?? '');
  const lines = all
    .filter((line) => !ASIDE.test(line))
    // What is quoted parts nothing.
    .map((line) =>
      line
        .slice(0, SAMPLE.length)
        .replace(LIST_MARKER, '')
        .replace(/"[^"]*"/g, 'Q'),
    );
  const uses = SEPARATORS.map((separator) => {
    const { at, inTitles } = SIGNS[separator] ?? {};
    const cut = lines.filter((line) => at?.test(line));
    return { separator, lines: cut.length, isOdd: cut.some((line) => !inTitles?.test(line)) };
  });
  const most = Math.max(...uses.map((use) => use.lines));
  const common = uses.find(
    (use) => 2 * use.lines >= lines.length && use.lines > 0 && 3 * use.lines >= 2 * most,
  );
  const rare = uses.find((use) => use.isOdd);
  const separator =
    (common?.isOdd || common?.lines === lines.length ? common.separator : undefined) ??
    (rare && SEPARATORS.indexOf(rare.separator) <= SEPARATORS.indexOf('dash')
      ? rare.separator
      : withoutSign(lines));
  const hasTitleSigns = common && (common.separator !== 'hyphen' || lines.length > 1);
  return { separator, isSure: separator === 'none' && !hasTitleSigns && !rare };
}

function withoutSign(lines: readonly string[]): Separator {
  const sizes = lines.map((line) => line.split(' ').length);
  const [only = '', second] = lines;
  const isRun = second === undefined && (sizes[0] ?? 0) > (/^\p{Lu}/u.test(only) ? 5 : 2);
  const isCounted = second !== undefined && lines.every((line) => /^\S+ [\d.]+$/.test(line));
  if (isRun || isCounted) return 'space';
  // `otter A swimming mammal`, or `OTTER swims in rivers`.
  const changesCase = /^(?:\p{Ll}+ \p{Lu}\S* |\p{Lu}{2,} )\p{Ll}/u;
  if (lines.length > 1 && lines.every((line) => changesCase.test(line))) return 'first-space';
  const alternates = sizes.every(
    (size, index) => index % 2 === 0 || size > (sizes[index - 1] ?? 0),
  );
  const hasSentence = sizes.some((size) => size > 2);
  return alternates && hasSentence && sizes.length >= 4 && sizes.length % 2 === 0
    ? 'next-line'
    : 'none';
}

function cutOnce(line: string, sign: RegExp, isBracketed: boolean): string[] {
  const marker = LIST_MARKER.exec(line)?.[0] ?? '';
  const rest = line.slice(marker.length).trim();
  const found = ASIDE.test(rest) ? null : sign.exec(rest);
  if (!found) return [line];
  const hint = rest.slice(found.index + found[0].length, isBracketed ? -1 : undefined);
  return [marker + rest.slice(0, found.index), hint];
}

/** Someone who types a table puts no quotes around `I, Robot` or `20,000`, so its row is too wide. */
function withTypedCommas(text: string, rows: TableRow[]): TableRow[] {
  const lines = text.split('\n');
  const mended = rows.map((row) => {
    const line = lines[row.line - 1] ?? '';
    if (row.cells.length <= 2 || line.includes('"')) return row;
    return rowOf(row.line, line.split(/,(?! |\d{3}\b)/)) ?? row;
  });
  if (mended.filter(({ cells }) => cells.length === 2).length < rows.length / 4) return rows;
  return mended.map((row, index) => {
    const isUncut = row !== rows[index] && row.cells.length === 1;
    return (isUncut && rowOf(row.line, cutOnce(row.cells[0] ?? '', /,/, false))) || row;
  });
}

function inPairs(rows: readonly TableRow[]): TableRow[] {
  return rows.flatMap(({ line, cells }, index) =>
    index % 2 === 0 ? { line, cells: [...cells, ...(rows[index + 1]?.cells ?? [])] } : [],
  );
}
