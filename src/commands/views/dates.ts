import { DAY, type Days } from '../../core/calendar.ts';
import type { Messages } from '../../i18n/messages.ts';

/** By default with the month as a word, so that nobody has to wonder which number it is. */
export function datesText(
  { general: { locale } }: Messages,
  { first, last }: Days,
  parts: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'short', year: 'numeric' },
): string {
  const format = new Intl.DateTimeFormat(locale, { ...parts, timeZone: 'UTC' });
  return format.formatRange(first * DAY, last * DAY);
}
