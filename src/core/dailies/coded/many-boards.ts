import { type Cell, rowsOf, square } from '../model/cells.ts';
import type { CodedGame, Reading, ReadingRefusal, Section } from '../model/game.ts';
import { keycapValue } from '../text/emoji-grid.ts';
import { GAP, heading, NUMBER, numberOf } from '../text/patterns.ts';
import { NEXT_ROW_GAP, wrap } from '../text/rows.ts';

/** A game of several Wordle boards at once, which shares the guess that solved each. */
interface ManyBoards<Id extends string> extends Pick<CodedGame<Id>, 'id' | 'name' | 'link'> {
  readonly boards: number;
  readonly turns: number;
  readonly bands: readonly number[];
  /** Whether the game gives a loss a total too. */
  readonly scoresLoss: boolean;
}

/** The guess that solved a board, or a red square. */
const BOARD = /[1-9]\u20e3|[🔟🕚🕛🕐🟥]/u;
const ROW = new RegExp(`(${BOARD.source}) ?(${BOARD.source})`, 'gu');
const PRINTED_TOTAL = /^\s{0,8}Score: ?(\d{1,3})/i;
/** A board is stored as one digit in this base, or as x if it was not solved. */
const RADIX = 16;

export const quordle = manyBoards({
  id: 'quordle',
  name: 'Quordle',
  link: 'https://www.merriam-webster.com/games/quordle',
  boards: 4,
  turns: 9,
  bands: [18, 21, 23, 25, 27],
  scoresLoss: false,
});

export const octordle = manyBoards({
  id: 'octordle',
  name: 'Octordle',
  link: 'https://www.britannica.com/games/octordle',
  boards: 8,
  turns: 13,
  bands: [52, 57, 62, 66, 70],
  scoresLoss: true,
});

function manyBoards<const Id extends string>(game: ManyBoards<Id>): CodedGame<Id> {
  const { id, name, link, boards, turns, bands } = game;
  const best = (boards * (boards + 1)) / 2;
  const worst = best + boards * (turns - boards);
  return {
    id,
    name,
    link,
    dayZero: '2022-01-24',
    scoring: { unit: 'guesses', better: 'lower', best, bands, loss: worst + 1 },
    keywords: [id],
    heading: heading`(?:🙂 ?)?Daily ${name}${GAP}#?(?<number>${NUMBER})`,
    read: (section) => read(game, section),
    grid: ({ grid }) => rowsOf(grid).map((row) => Array.from(row, cellOf)),
  };
}

function read(game: ManyBoards<string>, { groups, body }: Section): Reading | ReadingRefusal {
  const found = [...body.matchAll(ROW)];
  const rows = found.slice(0, game.boards / 2);
  const [last, surplus] = found.slice(game.boards / 2 - 1);
  if (!last) return 'incomplete';
  const end = last.index + last[0].length;
  const isAdjacent = surplus && NEXT_ROW_GAP.test(body.slice(end, surplus.index));
  if (isAdjacent && surplus[0].includes('\u20e3')) return 'grid-rows';

  const guesses = rows.flatMap((row) => row.slice(1).map(keycapValue));
  const solved = guesses.filter((guess) => guess !== undefined);
  // One guess solves one board at most.
  if (new Set(solved).size < solved.length || Math.max(...solved) > game.turns) return 'grid-score';
  const total = guesses.reduce((sum: number, guess) => sum + (guess ?? game.turns + 1), 0);
  const printed = PRINTED_TOTAL.exec(body.slice(end))?.[1];
  if (printed && Number(printed) !== total) return 'grid-score';

  const won = solved.length === game.boards;
  return {
    puzzle: { number: numberOf(groups.number) },
    won,
    score: won || game.scoresLoss ? total : null,
    detail: { grid: wrap(guesses.map((guess) => guess?.toString(RADIX) ?? 'x').join(''), 2) },
    bare: false,
  };
}

function cellOf(code: string): Cell {
  if (code === 'x') return square('wrong', 'red');
  return { ...square('correct', 'blue'), text: String(Number.parseInt(code, RADIX)) };
}
