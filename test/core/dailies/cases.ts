import { readFileSync } from 'node:fs';
import { DAY } from '../../../src/core/calendar.ts';
import { BUILT_IN } from '../../../src/core/dailies/index.ts';

/** Made-up messages with model-labelled verdicts. In `rows`, g is correct and y present. */
export function readCases(name) {
  return readFileSync(new URL(`cases/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Without the day of sending, a puzzle of any day is a result. */
export function readResults(text, sentDay) {
  return sentDay === undefined
    ? BUILT_IN.readAnyDay(text, Date.parse('2026-12-31') / DAY)
    : BUILT_IN.read(text, sentDay);
}
