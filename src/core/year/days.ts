import { DAY, type Days, yearOf } from '../calendar.ts';

export function daysOfYear(year: number): Days {
  return { first: Date.UTC(year, 0) / DAY, last: Date.UTC(year + 1, 0) / DAY - 1 };
}

export function monthsOfYear(year: number): Days[] {
  return Array.from({ length: 12 }, (_, month) => ({
    first: Date.UTC(year, month) / DAY,
    last: Date.UTC(year, month + 1) / DAY - 1,
  }));
}

export function eachDay({ first, last }: Days): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function lengthOf({ first, last }: Days): number {
  return last - first + 1;
}

/** In January, "the year" still means the one that has just ended. */
export function yearToReview(today: number): number {
  return yearOf(today - 31);
}
