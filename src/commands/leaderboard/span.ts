import { type Days, type Period, periodAround, periodBefore } from '../../core/calendar.ts';
import { datesText } from '../../i18n/formats.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { Season } from '../../store/seasons.ts';

const WEEK_DAYS = 7;

/** The days that a table shows, their name, and the days that its arrows compare with. */
export interface Span {
  readonly name: string;
  readonly days: Days;
  readonly previous: Days | undefined;
}

/** A period that is not seen from today is named by its dates. */
export function periodSpan(t: Messages, period: Period, today: number, day?: number): Span {
  const days = periodAround(day ?? today, period);
  const name = day === undefined ? t.leaderboard.periods[period] : datesOf(t, period, days);
  return { name, days, previous: periodBefore(day ?? today, period) };
}

/** Like all time, a season is compared with how it stood a week before. */
export function seasonSpan({ title, days }: Season, today: number): Span {
  const last = Math.min(days.last, today) - WEEK_DAYS;
  return { name: title, days, previous: last < days.first ? undefined : { ...days, last } };
}

function datesOf(t: Messages, period: Period, days: Days): string {
  const parts = period.endsWith('year')
    ? ({ year: 'numeric' } as const)
    : ({ day: 'numeric', month: 'short' } as const);
  return datesText(t, days, parts);
}
