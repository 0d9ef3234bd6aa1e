import { SIX_GUESSES } from '../forms/guesses.ts';
import { decodeGrid, type Legend, square } from '../model/cells.ts';
import type { CodedGame, Reading, ReadingRefusal, Section } from '../model/game.ts';
import { GAP, heading, NUMBER, numberOf } from '../text/patterns.ts';
import { type Codes, encode } from '../text/rows.ts';

const FRAMES = 6;
const ROW = /🎥 {0,3}((?:[🟥🟩⬛⬜] {0,3}){1,12})/u;
const CODES: Codes = { '🟩': 'c', '🟥': 'w', '⬛': 'u', '⬜': 'u' };
const LEGEND: Legend = {
  c: square('correct', 'green'),
  w: square('wrong', 'red'),
  u: square('unused', 'grey'),
};

export const framed: CodedGame<'framed'> = {
  id: 'framed',
  name: 'Framed',
  link: 'https://framed.wtf',
  dayZero: '2022-03-11',
  scoring: SIX_GUESSES,
  keywords: ['framed'],
  heading: heading`Framed${GAP}#(?<number>${NUMBER})`,
  read,
  grid: ({ grid }) => decodeGrid(grid, LEGEND),
};

function read({ groups, body }: Section): Reading | ReadingRefusal {
  const grid = encode(ROW.exec(body)?.[1]?.replaceAll(' ', '') ?? '', CODES);
  if (!grid) return 'incomplete';
  if (grid.length !== FRAMES) return 'grid-width';
  if (!/^w*(?:cu*)?$/.test(grid)) return 'grid-score';
  const won = grid.includes('c');
  return {
    puzzle: { number: numberOf(groups.number) },
    won,
    score: won ? grid.indexOf('c') + 1 : null,
    detail: { grid },
    bare: false,
  };
}
