import { DAY, type Days, dateOf, dayOf, periodAround } from './calendar.ts';

export const REPEATS = ['month', 'quarter'] as const;
export type Repeat = (typeof REPEATS)[number];

export const TITLE_PERIODS = ['week', 'month', 'season'] as const;
export type TitlePeriod = (typeof TITLE_PERIODS)[number];

export const LONGEST_SEASON_DAYS = 366;

interface CalendarPeriod {
  readonly period: 'week' | 'month';
  readonly days: Days;
}

/**
 * The last day of one season of a series. Each is reckoned from the first season's last day, so a
 * short February does not shift those after it, and the end of a month stays the end of a month.
 */
export function lastDayOfEdition(anchorDay: number, repeats: Repeat, edition: number): number {
  const next = dateOf(anchorDay + 1).plus({ [repeats]: edition - 1 });
  return next.toMillis() / DAY - 1;
}

export function lastDayOf(unit: 'week' | 'month' | 'quarter' | 'year', day: number): number {
  return Math.floor(dateOf(day).endOf(unit).toMillis() / DAY);
}

/** A date with its year first, which can be read in one way only. Words after it are ignored. */
export function readIsoDate(typed: string): number | undefined {
  const found = /^\s*(\d{4})[\p{Pd}/. ](\d\d?)[\p{Pd}/. ](\d\d?)(?!\d)/u.exec(typed);
  return found ? dayOf(Number(found[1]), Number(found[2]), Number(found[3])) : undefined;
}

/** The weeks and the months that end on one of the days. */
export function periodsEndingOn({ first, last }: Days): CalendarPeriod[] {
  const periods: CalendarPeriod[] = [];
  for (const period of ['week', 'month'] as const) {
    let days = periodAround(first, period);
    for (; days.last <= last; days = periodAround(days.last + 1, period)) {
      periods.push({ period, days });
    }
  }
  return periods;
}
