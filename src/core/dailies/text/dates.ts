import { dayNear, dayOf, nearestDay } from '../../calendar.ts';

/** Each month's names in English, Dutch, French, German, Italian, Portuguese and Spanish. */
const MONTHS = [
  'jan(?:v|uary?|uari|vier|eiro)?|ene(?:ro)?|gen(?:naio)?',
  'f[eé][bv](?:r|ruary?|ruari|rier|braio|ereiro|rero)?',
  'm[aä]r(?:ch|s|zo?|ço)?|maart|mrt',
  'a[pvb]r(?:ile?)?',
  'ma[yi]o?|mag(?:gio)?|mei',
  'jui?n(?:e|io?|ho)?|giu(?:gno)?',
  'jui?l(?:y|io?|ho|let)?|lug(?:lio)?',
  'aug(?:ust(?:us)?)?|ao[uû]t|ago(?:sto)?',
  'se[pt](?:t|t?i?emb(?:er|re|ro))?',
  'o[ckut]t(?:ober|[ou]br[eo])?',
  'nov(?:i?emb(?:er|re|ro))?',
  'd[eéi][cz](?:i?emb(?:er|re|ro))?',
];
const MONTH_NAMES = MONTHS.map((names) => new RegExp(`(?<![a-z])(?:${names})(?![a-zç])`, 'i'));

const WEEKDAY = '(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}\\.?,? )?';
const MONTH = `(?:${MONTHS.join('|')})(?![a-z])\\.?`;
const DAY_OF_MONTH = '\\d\\d?(?:st|nd|rd|th|er)?';
const YEAR = '(?:,? (?:de )?(?:19|20)\\d\\d)?';
const IN_DIGITS = ['-', '/', '\\.']
  .map((mark) => `\\d{4}(?:${mark}\\d\\d?){2}|(?:\\d\\d?${mark}){2}(?:\\d{4}|\\d\\d)`)
  .join('|');
const IN_WORDS = `(?:${MONTH} ${DAY_OF_MONTH}|${DAY_OF_MONTH}\\.? (?:de |of )?${MONTH})${YEAR}`;

/** The source of a pattern for a date, in digits or with the month's name. */
export const DATE = `(?<![a-z\\d])${WEEKDAY}(?:${IN_DIGITS}|${IN_WORDS})(?![\\d/])`;

/**
 * The day that a date names. Where it has no year, or day and month could be either way round, that
 * is the one nearest to `sentDay`. Undefined if the calendar has no such day.
 */
export function dayOfDate(text: string, sentDay: number, monthFirst = false): number | undefined {
  const [first = 0, second, third = 0] = text.match(/\d+/g)?.map(Number) ?? [];
  const month = MONTH_NAMES.findIndex((name) => name.test(text)) + 1;
  if (month > 0) return second ? dayOf(second, month, first) : dayNear(sentDay, month, first);
  if (second === undefined) return undefined;
  if (first > 99) return dayOf(first, second, third);

  const year = third < 100 ? 2000 + third : third;
  const dayFirst = monthFirst ? undefined : dayOf(year, second, first);
  return nearestDay(sentDay, [dayOf(year, first, second), dayFirst]);
}
