import { DateTime, IANAZone } from 'luxon';

// A day is a calendar date, counted from 1970-01-01. A moment is milliseconds since then.

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
const WEEK_DAYS = 7;

export const PERIODS = [
  'today',
  'yesterday',
  'week',
  'last-week',
  'month',
  'last-month',
  'year',
  'last-year',
  'all',
] as const;
export type Period = (typeof PERIODS)[number];

/** Both ends are included. */
export interface Days {
  readonly first: number;
  readonly last: number;
}

export const ALL_TIME: Days = { first: 0, last: 1_000_000 };

export function isTimeZone(name: string): boolean {
  return IANAZone.isValidZone(name);
}

export function dayAt(moment: number, zone: string): number {
  const { year, month, day } = DateTime.fromMillis(moment, { zone });
  return Date.UTC(year, month - 1, day) / DAY;
}

/** When clocks in `zone` first show `hour` on `day`, or the hour after if they skip it. */
export function momentOf(day: number, zone: string, hour = 0): number {
  const local = dateOf(day).set({ hour }).setZone(zone, { keepLocalTime: true });
  return Math.min(...local.getPossibleOffsets().map((moment) => moment.toMillis()));
}

const SPANS = {
  today: { unit: 'day', back: 0 },
  yesterday: { unit: 'day', back: 1 },
  week: { unit: 'week', back: 0 },
  'last-week': { unit: 'week', back: 1 },
  month: { unit: 'month', back: 0 },
  'last-month': { unit: 'month', back: 1 },
  year: { unit: 'year', back: 0 },
  'last-year': { unit: 'year', back: 1 },
} as const;

/** The days of a period, as seen from `day`. Weeks start on Monday. */
export function periodAround(day: number, period: Period): Days {
  if (period === 'all') return ALL_TIME;
  const { unit, back } = SPANS[period];
  const date = new Date(day * DAY);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth()];
  const monday = day - ((date.getUTCDay() + 6) % WEEK_DAYS);
  const startOf = (step: number): number => {
    if (unit === 'day') return day + step;
    if (unit === 'week') return monday + step * WEEK_DAYS;
    return (unit === 'month' ? Date.UTC(year, month + step) : Date.UTC(year + step, 0)) / DAY;
  };
  return { first: startOf(-back), last: startOf(1 - back) - 1 };
}

/** What a period is compared with: the one before it, or for all time how it stood a week ago. */
export function periodBefore(day: number, period: Period): Days {
  if (period === 'all') return { ...ALL_TIME, last: day - WEEK_DAYS };
  const { unit } = SPANS[period];
  return periodAround(periodAround(day, period).first - 1, unit === 'day' ? 'today' : unit);
}

/** From the first month that lies wholly in a span to the last. Undefined if none does. */
export function wholeMonthsIn(days: Days): Days | undefined {
  const first = periodAround(days.first - 1, 'month').last + 1;
  const last = periodAround(days.last + 1, 'month').first - 1;
  return first <= last ? { first, last } : undefined;
}

/** What is left of a span without some of its parts, which are in order and do not overlap. */
export function daysOutside(days: Days, parts: readonly Days[]): Days[] {
  const firsts = [days.first, ...parts.map(({ last }) => last + 1)];
  return firsts
    .map((first, index) => ({ first, last: (parts[index]?.first ?? days.last + 1) - 1 }))
    .filter(({ first, last }) => first <= last);
}

/** The last `count` weeks as lists of days, ending with the week that holds `day`. */
export function weeksUpTo(day: number, count: number): number[][] {
  const first = periodAround(day, 'week').first - (count - 1) * WEEK_DAYS;
  return Array.from({ length: count }, (_, week) =>
    Array.from({ length: WEEK_DAYS }, (_, weekday) => first + week * WEEK_DAYS + weekday),
  );
}

/** Undefined for a date that the calendar lacks. January is month 1. */
export function dayOf(year: number, month: number, day: number): number | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = date.getUTCFullYear() === year && date.getUTCMonth() === month - 1;
  return exists ? date.getTime() / DAY : undefined;
}

export function yearOf(day: number): number {
  return new Date(day * DAY).getUTCFullYear();
}

/** A date without a year, in the year that brings it closest to the day `near`. */
export function dayNear(near: number, month: number, day: number): number | undefined {
  const days = [-1, 0, 1].map((step) => dayOf(yearOf(near) + step, month, day));
  return nearestDay(near, days);
}

export function nearestDay(
  near: number,
  days: readonly (number | undefined)[],
): number | undefined {
  return days
    .filter((day) => day !== undefined)
    .sort((a, b) => Math.abs(a - near) - Math.abs(b - near))[0];
}

export function isoDate(day: number): string {
  return new Date(day * DAY).toISOString().slice(0, -'T00:00:00.000Z'.length);
}

export function dateOf(day: number): DateTime {
  return DateTime.fromMillis(day * DAY, { zone: 'utc', locale: 'en' });
}
