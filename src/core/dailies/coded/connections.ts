import { type Cell, circle, decodeGrid, type Legend, square } from '../model/cells.ts';
import type { CodedGame, Reading, ReadingRefusal, Section } from '../model/game.ts';
import { GAP, heading, NUMBER, numberOf } from '../text/patterns.ts';
import { type Codes, findRows } from '../text/rows.ts';

/** A game of sorting sixteen words into four groups, which shares a row for each attempt. */
interface GroupingGame<Id extends string>
  extends Pick<CodedGame<Id>, 'id' | 'name' | 'link' | 'dayZero' | 'heading'> {
  readonly codes: Codes;
  readonly cell: typeof square;
}

const GROUPS = 4;
const LOSING_MISTAKES = 4;
const SOLID_ROW = /^(.)\1+$/;

export const connections = groupingGame({
  id: 'connections',
  name: 'Connections',
  link: 'https://www.nytimes.com/games/connections',
  dayZero: '2023-06-11',
  heading: heading`Connections[ *_\n]{0,12}(?:Puzzle${GAP}#?|#)(?<number>${NUMBER})`,
  codes: { '🟨': 'y', '🟩': 'g', '🟦': 'b', '🟪': 'p' },
  cell: square,
});

export const connectionsSports = groupingGame({
  id: 'connections-sports',
  name: 'Connections Sports',
  link: 'https://www.nytimes.com/athletic/connections-sports-edition',
  dayZero: '2024-09-23',
  heading: heading`Connections:?${GAP}Sports Edition[^#]{0,160}#(?<number>${NUMBER})`,
  codes: { '🟡': 'y', '🟢': 'g', '🔵': 'b', '🟣': 'p' },
  cell: circle,
});

function groupingGame<const Id extends string>(game: GroupingGame<Id>): CodedGame<Id> {
  const group = (colour: 'yellow' | 'green' | 'blue' | 'purple'): Cell => game.cell(colour, colour);
  const legend: Legend = {
    y: group('yellow'),
    g: group('green'),
    b: group('blue'),
    p: group('purple'),
  };
  return {
    ...game,
    keywords: ['connections'],
    scoring: {
      unit: 'mistakes',
      better: 'lower',
      best: 0,
      bands: [0, 1, 2],
      loss: LOSING_MISTAKES,
    },
    read: (section) => read(game.codes, section),
    grid: ({ grid }) => decodeGrid(grid, legend),
  };
}

function read(codes: Codes, { groups, body }: Section): Reading | ReadingRefusal {
  const rows = findRows(body, { codes, width: GROUPS }, isOver);
  if (rows.some((row) => row.length !== GROUPS)) return 'grid-width';
  if (isOver(rows.slice(0, -1))) return 'grid-rows';
  if (!isOver(rows)) return 'incomplete';

  const solved = solvedRows(rows);
  const won = solved.length === GROUPS;
  // With three groups found, only the fourth is left, so no further mistake can be made.
  if (new Set(solved).size < solved.length || solved.length === GROUPS - 1) return 'grid-score';
  return {
    puzzle: { number: numberOf(groups.number) },
    won,
    score: rows.length - solved.length,
    detail: { grid: rows.join(' ') },
    bare: false,
  };
}

function isOver(rows: readonly string[]): boolean {
  const solved = solvedRows(rows).length;
  return solved >= GROUPS || rows.length - solved >= LOSING_MISTAKES;
}

function solvedRows(rows: readonly string[]): string[] {
  return rows.filter((row) => SOLID_ROW.test(row));
}
