import { DAY } from '../calendar.ts';
import { WORD_LANGUAGES } from '../languages/index.ts';
import { fold } from '../letters.ts';

export const DATE_ORDERS = ['day-first', 'month-first', 'year-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

interface DateParts {
  /** Left out of `5 Jan`. */
  readonly year: number | undefined;
  readonly month: number;
  readonly day: number;
}

/** What a cell means in each order that can read it. `2026-01-05` means the same in all. */
export type WrittenDate = Partial<Record<DateOrder, DateParts>>;

/** A spreadsheet counts days from 1899-12-30, and shows that count in a cell without a format. */
const SERIAL = { zero: Date.UTC(1899, 11, 30), pattern: /^[45]\d{4}(?:[.,]\d+)?$/ };
const CLOCK = /T?\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?(?:Z|(?:GMT|UTC)?[+-]\d\d:?\d\d))?/i;
const LONGEST = 60;

/** Each month by its names in the bot's languages, and by any start of one that no other has. */
let monthNames: ReadonlyMap<string, number | undefined> | undefined;

/** Undefined for a cell that is no date. */
export function readDate(cell: string): WrittenDate | undefined {
  if (cell.length > LONGEST) return undefined;
  if (SERIAL.pattern.test(cell)) {
    return readDate(new Date(SERIAL.zero + Number.parseInt(cell, 10) * DAY).toJSON());
  }
  const text = cell.replace(CLOCK, ' ').replace(/^(20\d\d)(\d\d)(\d\d)$/, '$1-$2-$3');
  const numbers = text.match(/\d+/g) ?? [];
  const [a = 0, b = 0, c] = numbers.map(Number);
  // Made on first use: `Intl` costs megabytes, and only the thread that reads a file needs it.
  monthNames ??= monthsByName();
  // The last one, as in `mar 5 ene` the first is a weekday.
  const month = (text.match(/\p{L}{3,}/gu) ?? [])
    .map((word) => monthNames?.get(fold(word)))
    .findLast(Boolean);
  if (month && numbers.length === 1) return inEveryOrder(partsOf(undefined, month, a));
  if (month && numbers.length === 2) {
    return inEveryOrder(a > 31 ? partsOf(a, month, b) : partsOf(b, month, a));
  }
  // `1.234` and `1,234` are puzzle numbers.
  if (!/\d[/.\- ] ?\d\d?(?!\d)/.test(text) || numbers.length > 3) return undefined;
  if (a > 31) return c === undefined ? undefined : inEveryOrder(partsOf(a, b, c));
  const date = {
    'day-first': partsOf(c, b, a),
    'month-first': partsOf(c, a, b),
    'year-first': c === undefined ? undefined : partsOf(a, b, c),
  };
  return Object.values(date).some(Boolean) ? date : undefined;
}

function partsOf(year: number | undefined, month: number, day: number): DateParts | undefined {
  if (month < 1 || month > 12 || day < 1 || day > 31) return undefined;
  return { year: year !== undefined && year < 100 ? 2000 + year : year, month, day };
}

function inEveryOrder(parts: DateParts | undefined): WrittenDate | undefined {
  return parts && { 'day-first': parts, 'month-first': parts, 'year-first': parts };
}

function monthsByName(): Map<string, number | undefined> {
  const months = new Map<string, number | undefined>();
  const formats = WORD_LANGUAGES.flatMap((locale) =>
    // Greek names a month differently beside a day.
    ([{ month: 'long' }, { month: 'long', day: 'numeric' }, { month: 'short' }] as const).map(
      (parts) => new Intl.DateTimeFormat(locale, { ...parts, timeZone: 'UTC' }),
    ),
  );
  for (let month = 1; month <= 12; month++) {
    for (const format of formats) {
      const part = format
        .formatToParts(Date.UTC(2001, month - 1))
        .find(({ type }) => type === 'month');
      const name = fold(part?.value ?? '').replace(/\P{L}/gu, '');
      for (let length = 3; length <= name.length; length++) {
        const start = name.slice(0, length);
        months.set(start, months.has(start) && months.get(start) !== month ? undefined : month);
      }
    }
  }
  return months;
}
