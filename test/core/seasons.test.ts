import { expect, test } from 'vitest';
import { isoDate } from '../../src/core/calendar.ts';
import { lastDayOfEdition, periodsEndingOn, readIsoDate } from '../../src/core/seasons.ts';

test.each([
  ['2027-01-31', 'month', ['2027-02-28', '2027-03-31', '2027-04-30']],
  ['2027-01-14', 'month', ['2027-02-14', '2027-03-14', '2027-04-14']],
  ['2027-01-29', 'month', ['2027-02-27', '2027-03-29', '2027-04-29']],
  ['2027-11-30', 'quarter', ['2028-02-29', '2028-05-31', '2028-08-31']],
])('after a season up to %s, those of each %s end on %j', (first, repeats, expected) => {
  const ends = [2, 3, 4].map((edition) => lastDayOfEdition(readIsoDate(first), repeats, edition));
  expect(ends.map(isoDate)).toEqual(expected);
});

test.each([
  ['2027-03-31', '2027-03-31'],
  [' 2027/4/1 ', '2027-04-01'],
  ['2027–03–31', '2027-03-31'],
  ['2027-03-31 · End of this month', '2027-03-31'],
  ['2027-02-29', undefined],
  ['2027-13-01', undefined],
  ['2027-03-311', undefined],
  ['01-04-2027', undefined],
  ['soon', undefined],
])('%j is read as %s', (typed, expected) => {
  const day = readIsoDate(typed);
  expect(day && isoDate(day)).toBe(expected);
});

test('a period that began earlier ends on the days, and one that goes on does not', () => {
  const periods = periodsEndingOn({
    first: readIsoDate('2027-03-28'),
    last: readIsoDate('2027-04-10'),
  });
  expect(periods.map(({ period, days }) => `${period} ${isoDate(days.first)}`)).toEqual([
    'week 2027-03-22',
    'week 2027-03-29',
    'month 2027-03-01',
  ]);
});
