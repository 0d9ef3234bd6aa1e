import { DAY, type Days } from '../core/calendar.ts';
import type { Messages } from './messages.ts';
import { formatter } from './shared/formatters.ts';

type DateParts = Intl.DateTimeFormatOptions;

export function numberText(
  t: Messages,
  amount: number,
  options?: Intl.NumberFormatOptions,
): string {
  return formatter(Intl.NumberFormat, t.general.locale, options).format(amount);
}

/** With exactly this many decimals, which keeps a column of figures in line. */
export function decimalText(t: Messages, amount: number, digits: number): string {
  return numberText(t, amount, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export function dateText(t: Messages, day: number, parts: DateParts): string {
  return dateFormatter(t, parts).format(day * DAY);
}

/** By default with the month as a word, so that nobody has to wonder which number it is. */
export function datesText(
  t: Messages,
  { first, last }: Days,
  parts: DateParts = { day: 'numeric', month: 'short', year: 'numeric' },
): string {
  return dateFormatter(t, parts).formatRange(first * DAY, last * DAY);
}

function dateFormatter(t: Messages, parts: DateParts): Intl.DateTimeFormat {
  return formatter(Intl.DateTimeFormat, t.general.locale, { ...parts, timeZone: 'UTC' });
}
