import { decodeGrid, type Legend, square } from '../model/cells.ts';
import type { CodedGame, Reading, ReadingRefusal, Section } from '../model/game.ts';
import { dayOfDate } from '../text/dates.ts';
import { heading } from '../text/patterns.ts';
import { type Codes, wrap } from '../text/rows.ts';

const WIDTH = 8;
const CODES: Codes = { '🟩': 'c', '🟥': 'h', '🟧': 'w', '🟨': 'm', '⬜': 'f', '⬛': 'f' };
const LEGEND: Legend = {
  c: square('correct', 'green'),
  h: square('hot', 'red'),
  w: square('warm', 'orange'),
  m: square('mild', 'yellow'),
  f: square('cold', 'white'),
};

const TOTAL = /= ?(\d{1,3})(?!\d)/;
const TOTAL_WITHOUT_SQUARES = /Today['’]s guesses: ?(\d{1,3})(?!\d)/i;
const CAPITALS = /globle-capitals|#capitals/i;

export const globle: CodedGame<'globle'> = {
  id: 'globle',
  name: 'Globle',
  link: 'https://globle-game.com',
  scoring: { unit: 'guesses', better: 'lower', best: 1, bands: [3, 5, 8, 12, 20], loss: null },
  keywords: ['🌎', ':earth_americas:'],
  heading: heading`🌎 {0,3}(?<date>[^\n🌎🌍]{4,24}\d{4}) {0,3}🌍`,
  read,
  grid: ({ grid }) => decodeGrid(grid, LEGEND),
};

function read({ groups: { date = '' }, body, sentDay }: Section): Reading | ReadingRefusal {
  if (CAPITALS.test(body)) return 'other-game';
  const total = TOTAL_WITHOUT_SQUARES.exec(body) ?? TOTAL.exec(body);
  if (!total) return 'incomplete';
  const day = dayOfDate(date, sentDay);
  if (day === undefined) return 'bad-date';

  const guesses = Number(total[1]);
  const squares = Array.from(body.slice(0, total.index), (emoji) => CODES[emoji] ?? '').join('');
  if (guesses === 0) return 'bad-score';
  const agrees = squares.length === guesses && squares.indexOf('c') === guesses - 1;
  if (squares === '' && total[0].startsWith('=')) return 'incomplete';
  if (squares !== '' && !agrees) return 'grid-score';
  return {
    puzzle: { day },
    won: true,
    score: guesses,
    detail: { grid: wrap(squares, WIDTH) },
    bare: squares === '',
  };
}
