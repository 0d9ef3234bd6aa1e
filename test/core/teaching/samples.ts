import { DAY } from '../../../src/core/calendar.ts';
import { definitionOf, learn } from '../../../src/core/teaching/index.ts';
import { readCases } from '../dailies/cases.ts';

export function samplesOf(...files) {
  return files
    .flatMap(readCases)
    .map((sample) => ({ ...sample, sentDay: Date.parse(sample.sent) / DAY }));
}

/** The game as a manager would teach it: by the first candidate that shows the right score. */
export function taughtFrom(sample, similar = []) {
  const lesson = learn(sample, similar);
  const candidate = lesson.candidates?.find(({ value }) => value === sample.expect.score);
  const lowerWins = sample.better && sample.better === 'lower';
  return (
    candidate &&
    JSON.parse(
      JSON.stringify(definitionOf(lesson, candidate, { id: sample.expect.game, lowerWins })),
    )
  );
}
