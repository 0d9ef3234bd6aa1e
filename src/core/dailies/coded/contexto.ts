import { dayOf } from '../../calendar.ts';
import { type Cell, type Grid, label, rowsOf, square } from '../model/cells.ts';
import type { CodedGame, Detail, Reading, ReadingRefusal, Section } from '../model/game.ts';
import { heading, NUMBER, numberOf } from '../text/patterns.ts';

const PUZZLE = heading`#(?<number>${NUMBER})|(?<month>\d\d?)/(?<day>\d\d?)/(?<year>\d{4})`;
const ENDING = heading`(?:and got it|(?<gaveUp>but I gave up)) in (?<guesses>${NUMBER}) guess(?:es)?`;
const HINTS = / and (?<hints>\d{1,4}) (?:hint|tip)s?/;
// How many of the guesses were close, middling and far. The squares only repeat the numbers.
const TALLIES = /🟩{0,20} (\d{1,5})\s{1,4}🟨{0,20} (\d{1,5})\s{1,4}🟥{0,20} (\d{1,5})/u;
const BARS = [square('hot', 'green'), square('mild', 'yellow'), square('cold', 'red')];
const LONGEST_BAR = 5;

export const contexto: CodedGame<'contexto'> = {
  id: 'contexto',
  name: 'Contexto',
  link: 'https://contexto.me',
  dayZero: '2022-09-18',
  scoring: { unit: 'guesses', better: 'lower', best: 1, bands: [15, 30, 50, 100, 200], loss: 501 },
  keywords: ['contexto.me'],
  heading: heading`I played (?:https?://)?contexto\.me/? ${PUZZLE} ${ENDING}${HINTS}?`,
  read,
  grid,
};

function read({ groups, body }: Section): Reading | ReadingRefusal {
  const puzzle = puzzleOf(groups);
  if (!puzzle) return 'bad-date';
  const won = groups.gaveUp === undefined;
  const guesses = numberOf(groups.guesses);
  if (won && guesses === 0) return 'bad-score';

  const tallies = TALLIES.exec(body)?.slice(1).map(Number);
  const tallied = tallies?.reduce((sum, tally) => sum + tally);
  if (won && tallies && tallied !== guesses + numberOf(groups.hints)) return 'grid-score';
  return {
    puzzle,
    won,
    score: won ? guesses : null,
    detail: { grid: tallies?.join(' ') ?? '' },
    bare: !tallies,
  };
}

function puzzleOf({ number, year, month, day }: Section['groups']): Reading['puzzle'] | undefined {
  if (number) return { number: numberOf(number) };
  const date = dayOf(Number(year), Number(month), Number(day));
  return date === undefined ? undefined : { day: date };
}

function grid(detail: Detail): Grid {
  const tallies = rowsOf(detail.grid).map(Number);
  const largest = Math.max(...tallies);
  return BARS.flatMap((cell, index) => {
    const tally = tallies[index];
    if (!tally) return [];
    const bar = Array<Cell>(Math.ceil((LONGEST_BAR * tally) / largest)).fill(cell);
    return [[...bar, label(String(tally))]];
  });
}
