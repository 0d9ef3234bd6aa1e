import type { Colours } from '../../core/wordle/scoring.ts';
import { type GridRoom, gridBlock } from '../card/grid.ts';
import { distributionChart } from '../distribution.ts';
import { INNER_WIDTH, markPaint, SPACE, THEME, TYPE } from '../theme.ts';
import {
  type Block,
  box,
  caption,
  columns,
  face,
  grow,
  icon,
  panel,
  row,
  sizeToFit,
  stack,
  text,
} from '../toolkit/index.ts';
import { BEST_SHOWN, type DayPuzzle, type DayScore } from './view.ts';

// The ways to show one puzzle's results, from half a line to a card for each player.

/** Undefined where it does not suit the puzzle. */
type Layout = (puzzle: DayPuzzle, colours: Colours) => Block | undefined;

const GAP = SPACE.small;
const FACES_IN_A_LINE = 4;
const FACES_ACROSS = 12;
/** More names than this are taller than a distribution. */
const MOST_NAMES_IN_OVERVIEW = 12;
/** A larger grid, such as Quordle's, would be specks. */
const MOST_CELLS_A_SIDE = 8;
/** More never fit, and laying them out to find that takes time. */
const MOST_GRIDS = { small: 15, large: 8 };
const SMALL_GRID: GridRoom = { width: 68, height: 82, largestCell: 16, gap: 2 };

/** Each takes more room than the one before. */
export const FULLER_LAYOUTS: readonly Layout[] = [overview, names, smallGrids, largeGrids];

/** Half a line: the puzzle and its best score. */
export function brief(puzzle: DayPuzzle): Block {
  const {
    game,
    scores: [best],
  } = puzzle;
  const parts = [
    grow(text(game, { size: TYPE.small })),
    best && faceOf(best, 32),
    best && scoreOf(best, TYPE.small),
  ];
  return panel(stack([row(parts, { gap: 6 }), furtherWinners(puzzle, 1, 6)], { gap: 2 }), {
    padding: [4, 10],
    radius: 10,
  });
}

/** One line: the faces of the first few players, and the best score. */
export function line(puzzle: DayPuzzle): Block {
  const { game, players, scores } = puzzle;
  const shown = scores.slice(0, FACES_IN_A_LINE);
  const further = furtherWinners(puzzle, shown.length, FACES_ACROSS);
  const others = players - Math.max(shown.length, scores.filter(({ crown }) => crown).length);
  const parts = [
    grow(text(game, { size: 25 })),
    scores[0] && crownedScore(scores[0], 25),
    row(
      shown.map((score) => faceOf(score, 42)),
      { gap: 2 },
    ),
    others > 0 && caption(`+${others}`),
  ];
  return panel(stack([row(parts, { gap: 10 }), further], { gap: 2 }), {
    padding: [7, 14],
    radius: 12,
  });
}

export function overview(puzzle: DayPuzzle, colours: Colours): Block {
  return (puzzle.players <= MOST_NAMES_IN_OVERVIEW && names(puzzle)) || crowd(puzzle, colours);
}

/** How the scores were spread, beside the best players. */
function crowd(puzzle: DayPuzzle, colours: Colours): Block {
  const { distribution, scores } = puzzle;
  const lines = scores
    .slice(0, BEST_SHOWN)
    .map((score) =>
      row([faceOf(score, 42), grow(nameOf(score)), scoreOf(score, TYPE.small)], { gap: GAP }),
    );
  const best = stack(lines, { gap: SPACE.tight });
  const chart = distributionChart(distribution, markPaint('correct', colours).fill, best.height);
  const halves = [grow(panel(chart, { padding: 12 }), 5), grow(panel(best, { padding: 12 }), 6)];
  const further = furtherWinners(puzzle, BEST_SHOWN, FACES_ACROSS);
  const rows = [row(halves, { gap: GAP }), further && panel(further, { padding: GAP })];
  return underHeading(puzzle, stack(rows, { gap: GAP }));
}

/** The faces of the winners who come after the players that a layout has room for. */
function furtherWinners(
  { scores, winnersLeftOut = 0 }: DayPuzzle,
  shown: number,
  across: number,
): Block | undefined {
  const faces = scores.slice(shown).flatMap((score) => (score.crown ? faceOf(score, 36) : []));
  if (faces.length === 0) return undefined;
  const leftOut = winnersLeftOut > 0 && row([caption(`+${winnersLeftOut}`)], { justify: 'end' });
  return stack([columns(faces, { count: across, gap: 2 }), leftOut]);
}

/** Everybody's face, name and score. */
function names(puzzle: DayPuzzle): Block | undefined {
  if (!hasEveryScore(puzzle)) return undefined;
  const cards = puzzle.scores.map((score) => {
    const words = stack([nameOf(score), crownedScore(score, TYPE.small)]);
    return card(score, row([faceOf(score, 48), grow(words)], { gap: GAP }), [3, GAP]);
  });
  return underHeading(puzzle, columns(cards, { count: cardsALine(puzzle), gap: GAP }));
}

function smallGrids(puzzle: DayPuzzle, colours: Colours): Block | undefined {
  if (puzzle.players > MOST_GRIDS.small || !hasGrids(puzzle)) return undefined;
  const cards = puzzle.scores.map((score) => {
    const top = row([faceOf(score, 44), scoreOf(score, TYPE.small)], { gap: SPACE.tight });
    const who = stack([top, nameOf(score)], { gap: SPACE.tight });
    const grid = score.grid.length > 0 && gridBlock(score.grid, SMALL_GRID, colours);
    return card(
      score,
      box(row([grow(who), grid], { gap: SPACE.tight }), { height: SMALL_GRID.height }),
      [7, GAP],
    );
  });
  return underHeading(puzzle, columns(cards, { count: cardsALine(puzzle), gap: GAP }));
}

function largeGrids(puzzle: DayPuzzle, colours: Colours): Block | undefined {
  if (puzzle.players > MOST_GRIDS.large || !hasGrids(puzzle)) return undefined;
  const { scores } = puzzle;
  const count = scores.length > 6 || scores.length === 4 ? 4 : 3;
  const width = sizeToFit(INNER_WIDTH, count, GAP) - 2 * GAP;
  const room = { width, height: 138, largestCell: count === 4 ? 21 : 26, gap: 3 };
  const grids = scores.map(({ grid }) =>
    grid.length > 0 ? gridBlock(grid, room, colours) : undefined,
  );
  const cards = scores.map((score, index) => {
    const parts = [
      faceOf(score, 60),
      nameOf(score),
      box(crownedScore(score, 25), { padding: [2, 0] }),
      grids[index],
    ];
    const content = stack(parts, { gap: 2, align: 'centre' });
    const first = index - (index % count);
    const tallest = Math.max(...grids.slice(first, first + count).map((grid) => grid?.height ?? 0));
    // Equal heights keep the faces of one line level.
    const height = content.height + tallest - (grids[index]?.height ?? 0);
    return card(score, { ...content, height }, [10, GAP]);
  });
  return underHeading(puzzle, columns(cards, { count, gap: GAP, justify: 'centre' }));
}

function hasEveryScore({ players, scores }: DayPuzzle): boolean {
  return scores.length === players;
}

function hasGrids(puzzle: DayPuzzle): boolean {
  const sides = puzzle.scores.flatMap(({ grid }) => [
    grid.length,
    ...grid.map(({ length }) => length),
  ]);
  const longest = Math.max(...sides);
  return hasEveryScore(puzzle) && longest > 0 && longest <= MOST_CELLS_A_SIDE;
}

/** Two or four players go two to a line, which leaves no hole and more room for names. */
function cardsALine({ scores: { length } }: DayPuzzle): number {
  return length <= 2 || length === 4 ? 2 : 3;
}

function underHeading({ title, summary }: DayPuzzle, content: Block): Block {
  const heading = row([text(title, { size: 25 }), grow(), caption(summary)], { gap: GAP });
  return stack([heading, content], { gap: 6 });
}

function card({ crown }: DayScore, content: Block, padding: readonly [number, number]): Block {
  return panel(content, { padding, radius: 12, ...(crown && { fill: THEME.highlight }) });
}

function faceOf({ portrait, crown }: DayScore, size: number): Block {
  return face(portrait, size, crown ? THEME.gold : undefined);
}

function nameOf({ portrait }: DayScore): Block {
  return text(portrait.name, { size: TYPE.small, weight: 'medium' });
}

function scoreOf({ score, won, crown, isChanged }: DayScore, size: number): Block {
  const ofWin = crown ? THEME.gold : THEME.text;
  const figure = text(score, { size, colour: won ? ofWin : THEME.bad });
  return row([figure, isChanged && icon('pencil', 16)], { gap: SPACE.tight });
}

function crownedScore(score: DayScore, size: number): Block {
  return row([score.crown && icon('crown', size), scoreOf(score, size)], { gap: 6 });
}
