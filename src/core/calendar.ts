import { DateTime, IANAZone } from 'luxon';

// A day is a calendar date, counted from 1970-01-01. A moment is milliseconds since then.

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const PERIODS = ['today', 'week', 'month', 'all'] as const;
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

/** The period that holds `day`. Weeks start on Monday. */
export function periodAround(day: number, period: Period): Days {
  if (period === 'all') return ALL_TIME;
  const unit = period === 'today' ? 'day' : period;
  const date = dateOf(day);
  return {
    first: date.startOf(unit).toMillis() / DAY,
    last: Math.floor(date.endOf(unit).toMillis() / DAY),
  };
}

export function isoDate(day: number): string {
  return dateOf(day).toFormat('yyyy-MM-dd');
}

function dateOf(day: number): DateTime {
  return DateTime.fromMillis(day * DAY, { zone: 'utc', locale: 'en' });
}
