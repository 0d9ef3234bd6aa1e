import { fractionHeading, MARK_CODES, MARK_LEGEND, scoreOf } from '../forms/guesses.ts';
import { decodeGrid, GAP_CELL, type Legend, square } from '../model/cells.ts';
import type { CodedGame, Reading, ReadingRefusal, Section } from '../model/game.ts';
import { numberOf } from '../text/patterns.ts';
import { type Codes, findRows } from '../text/rows.ts';

const SIZE = 5;
const MOST_STARS = 5;
const CODES: Codes = { ...MARK_CODES, '⭐': 's' };
const LEGEND: Legend = {
  ...MARK_LEGEND,
  a: square('wrong', 'grey'),
  s: { meaning: 'star', colour: 'yellow', shape: 'star' },
  '-': GAP_CELL,
};

export const waffle: CodedGame<'waffle'> = {
  id: 'waffle',
  name: 'Waffle',
  link: 'https://wafflegame.net',
  dayZero: '2022-01-21',
  scoring: {
    unit: 'stars',
    better: 'higher',
    best: MOST_STARS,
    bands: [5, 4, 3, 2, 1],
    loss: -1,
    outOf: MOST_STARS,
  },
  keywords: ['waffle'],
  heading: fractionHeading(/waffle/),
  read,
  grid: ({ grid }) => decodeGrid(grid, LEGEND),
};

function read(section: Section): Reading | ReadingRefusal {
  if (/\bdeluxe $/i.test(section.before)) return 'other-game';
  const stars = scoreOf(section);
  if (Number(section.groups.turns) !== MOST_STARS || (stars ?? 0) > MOST_STARS) return 'bad-score';

  const format = { codes: CODES, width: SIZE };
  const rows = findRows(section.body, format, (found) => found.length === SIZE);
  if (rows.some((row) => row.length !== SIZE)) return 'grid-width';
  if (rows.length > 0 && rows.length !== SIZE) return 'grid-rows';
  const grid = rows.map(withHoles).join(' ');
  const isSolved = !/[ap]/.test(grid);
  const agrees = isSolved === (stars !== null) && grid.split('s').length - 1 === (stars ?? 0);
  if (grid !== '' && !agrees) return 'grid-score';
  return {
    puzzle: { number: numberOf(section.groups.number) },
    won: stars !== null,
    score: stars,
    detail: { grid },
    bare: grid === '',
  };
}

/** A waffle has four holes, which a share shows as blank squares unless a star is in them. */
function withHoles(row: string, rowIndex: number): string {
  return row.replace(/a/g, (blank, column: number) => (rowIndex % 2 && column % 2 ? '-' : blank));
}
