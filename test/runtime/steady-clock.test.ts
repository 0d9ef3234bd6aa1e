import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/core/calendar.ts';
import { steadyClock } from '../../src/runtime/steady-clock.ts';

test.each([
  ['follows a step of an hour at once', HOUR, 0, HOUR],
  ['doubts a leap ahead', 40 * DAY, 4 * MINUTE, 0],
  ['doubts a leap back', -40 * DAY, 4 * MINUTE, 0],
  ['believes a leap that lasts', 40 * DAY, 5 * MINUTE, 40 * DAY],
])('%s', (_, step, lasting, followed) => {
  let [elapsed, error] = [0, 0];
  const start = 100 * DAY;
  const now = steadyClock(
    () => start + elapsed + error,
    () => elapsed,
  );
  error = step;
  now();
  elapsed = lasting;
  expect(now()).toBe(start + lasting + followed);
});
