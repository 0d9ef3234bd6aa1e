// A day is a count of dates since 1970, and a moment a count of milliseconds.

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const formats = new Map();

/** What a zone's clocks show at a moment, as if that were UTC. */
export function localTime(moment, timeZone) {
  if (!formats.has(timeZone)) {
    const style = { timeZone, dateStyle: 'short', timeStyle: 'medium' };
    formats.set(timeZone, new Intl.DateTimeFormat('sv', style));
  }
  return Date.parse(`${formats.get(timeZone).format(moment).replace(' ', 'T')}Z`);
}

export const dayIn = (moment, zone) => Math.floor(localTime(moment, zone) / DAY);
export const dateOf = (day) => new Date(day * DAY).toISOString().slice(0, 10);
export const dayOf = (date) => Date.parse(date) / DAY;

/** From then on a day's word is no secret. */
export const toldAt = (day) => (day + 1) * DAY + 12 * HOUR;

/** Day 4 was a Monday. */
export function weekOf(day) {
  const first = day - ((day - 4) % 7);
  return { first, last: first + 6 };
}

export function monthOf(day) {
  const date = new Date(day * DAY);
  const start = (later) => Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + later) / DAY;
  return { first: start(0), last: start(1) - 1 };
}

export const periodsAround = (today) => ({
  today: { first: today, last: today },
  yesterday: { first: today - 1, last: today - 1 },
  week: weekOf(today),
  'last-week': weekOf(today - 7),
  month: monthOf(today),
  'last-month': monthOf(monthOf(today).first - 1),
  all: { first: -Infinity, last: Infinity },
});
