import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  DAY,
  dateOf,
  dayAt,
  isoDate,
  momentOf,
  periodAround,
  periodBefore,
} from '../../src/core/calendar.ts';

const day = (date) => Date.parse(date) / DAY;

test.each([
  ['2027-03-10T23:59:59Z', 'UTC', '2027-03-10'],
  ['2027-03-10T22:00:00Z', 'Europe/Athens', '2027-03-11'],
  ['2027-07-10T21:00:00Z', 'Europe/Athens', '2027-07-11'],
  ['2027-03-10T04:59:00Z', 'America/New_York', '2027-03-09'],
])('at %s the date in %s is %s', (moment, zone, date) => {
  expect(isoDate(dayAt(Date.parse(moment), zone))).toBe(date);
});

test.each([
  ['an hour that is skipped', '2027-03-28', 'Europe/Amsterdam', 2, '2027-03-28T01:00:00Z'],
  ['a midnight that is skipped', '2027-09-05', 'America/Santiago', 0, '2027-09-05T04:00:00Z'],
  ['an hour that comes twice', '2027-10-31', 'Europe/Amsterdam', 2, '2027-10-31T00:00:00Z'],
  ['a half-hour zone', '2027-01-01', 'Asia/Kolkata', 9, '2027-01-01T03:30:00Z'],
])('the moment of %s', (_, date, zone, hour, moment) => {
  expect(momentOf(day(date), zone, hour)).toBe(Date.parse(moment));
});

test('a day starts exactly where the one before it ends, in any zone', () => {
  const zones = fc.constantFrom(...Intl.supportedValuesOf('timeZone'));
  fc.assert(
    fc.property(
      fc.integer({ min: day('2026-01-01'), max: day('2030-01-01') }),
      zones,
      (date, zone) => {
        const start = momentOf(date, zone);
        expect([dayAt(start - 1, zone), dayAt(start, zone)]).toEqual([date - 1, date]);
      },
    ),
  );
});

test.each([
  ['today', '2028-02-27', '2028-02-27'],
  ['week', '2028-02-21', '2028-02-27'],
  ['month', '2028-02-01', '2028-02-29'],
  ['yesterday', '2028-02-26', '2028-02-26'],
  ['last-week', '2028-02-14', '2028-02-20'],
  ['last-month', '2028-01-01', '2028-01-31'],
])('the %s around a Sunday runs from %s to %s', (period, first, last) => {
  expect(periodAround(day('2028-02-27'), period)).toEqual({ first: day(first), last: day(last) });
});

test.each([
  ['today', '2028-03-30', '2028-03-30'],
  ['yesterday', '2028-03-29', '2028-03-29'],
  ['week', '2028-03-20', '2028-03-26'],
  ['last-week', '2028-03-13', '2028-03-19'],
  ['month', '2028-02-01', '2028-02-29'],
  ['last-month', '2028-01-01', '2028-01-31'],
  ['all', '1970-01-01', '2028-03-24'],
])('on 31 March, %s is compared with %s to %s', (period, first, last) => {
  expect(periodBefore(day('2028-03-31'), period)).toEqual({ first: day(first), last: day(last) });
});

test('periods and dates are those of luxon', () => {
  const byUnit = { day: ['today', 'yesterday'] };
  for (const unit of ['week', 'month', 'year']) byUnit[unit] = [unit, `last-${unit}`];
  fc.assert(
    fc.property(fc.integer({ min: -400, max: 50_000 }), (day) => {
      expect(isoDate(day)).toBe(dateOf(day).toISODate());
      for (const [unit, periods] of Object.entries(byUnit)) {
        const expected = [0, 1].map((back) => {
          const date = dateOf(day).minus({ [unit]: back });
          return { first: date.startOf(unit) / DAY, last: (date.endOf(unit) + 1) / DAY - 1 };
        });
        expect(periods.map((period) => periodAround(day, period))).toEqual(expected);
      }
    }),
    { numRuns: 300 },
  );
});
