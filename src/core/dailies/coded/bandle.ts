import { fractionHeading, MARK_LEGEND, SIX_GUESSES, scoreOf } from '../forms/guesses.ts';
import { decodeGrid, type Legend, square } from '../model/cells.ts';
import type { CodedGame, Reading, ReadingRefusal, Section } from '../model/game.ts';
import { numberOf } from '../text/patterns.ts';
import { type Codes, findRows } from '../text/rows.ts';

const USUAL_TURNS = 6;
const SHORT_TURNS = 5;
const CODES: Codes = { '🟩': 'c', '🟨': 'p', '🟥': 'w', '⬛': 's', '⬜': 's' };
const LEGEND: Legend = {
  ...MARK_LEGEND,
  w: square('wrong', 'red'),
  s: square('skipped', 'grey'),
  u: square('unused', 'white'),
};

export const bandle: CodedGame<'bandle'> = {
  id: 'bandle',
  name: 'Bandle',
  link: 'https://bandle.app',
  dayZero: '2022-08-17',
  scoring: SIX_GUESSES,
  keywords: ['bandle'],
  heading: fractionHeading(/Bandle/),
  read,
  grid: ({ grid }) => decodeGrid(grid, LEGEND),
};

function read(section: Section): Reading | ReadingRefusal {
  const guesses = scoreOf(section);
  const turns = Number(section.groups.turns);
  if (turns !== USUAL_TURNS && turns !== SHORT_TURNS) return 'bad-score';
  if (guesses !== null && (guesses < 1 || guesses > turns)) return 'bad-score';

  const [row] = findRows(section.body, { codes: CODES, width: turns }, (rows) => rows.length > 0);
  if (row && (row.length < turns || row.length > USUAL_TURNS)) return 'grid-width';
  if (row && (row.indexOf('c') + 1 !== (guesses ?? 0) || /c.*[^s]/.test(row))) return 'grid-score';
  // The empty squares after the right guess were never needed, while those before it were skips.
  const grid = row?.replace(/(?<=c.*)s/g, 'u') ?? '';
  return {
    puzzle: { number: numberOf(section.groups.number) },
    won: guesses !== null,
    score: guesses,
    detail: turns === USUAL_TURNS ? { grid } : { grid, turns },
    bare: !row,
  };
}
