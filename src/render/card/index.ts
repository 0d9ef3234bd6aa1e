import type { Grid } from '../../core/dailies/index.ts';
import type { Colours } from '../../core/wordle/scoring.ts';
import type { Drawing } from '../drawing.ts';
import { element } from '../markup.ts';
import { SPACE, THEME, TYPE } from '../theme.ts';
import {
  type Block,
  box,
  caption,
  columns,
  grow,
  header,
  type Portrait,
  panel,
  picture,
  pill,
  row,
  shape,
  stack,
  text,
} from '../toolkit/index.ts';
import { type GridRoom, gridBlock } from './grid.ts';

export interface CardResult {
  readonly title: string;
  readonly score: string;
  /** What the score measures, or that the puzzle was not solved. */
  readonly unit: string;
  /** Remarks under the score, such as "Hard mode". */
  readonly notes: readonly string[];
  readonly won: boolean;
  readonly isTime: boolean;
  /** Empty when only the score is known. */
  readonly grid: Grid;
}

export interface CardView {
  readonly portrait: Portrait;
  readonly subtitle: string;
  readonly results: readonly CardResult[];
  readonly colours: Colours;
}

/** More would be too small to read on a phone. */
export const RESULTS_A_CARD = 4;

const LONGEST_LARGE_SCORE = '4/6*'.length;
const LONGEST_MEDIUM_SCORE = '1:12:05'.length;
const BESIDE_SCORE: GridRoom = { width: 310, height: 380, largestCell: 56, gap: 6 };
const UNDER_SCORE: GridRoom = { width: 540, height: 160, largestCell: 76, gap: 8 };
const IN_HALF_PANEL: GridRoom = { width: 252, height: 190, largestCell: 36, gap: 3 };

export function cardDrawing({ portrait, subtitle, results, colours }: CardView): Drawing {
  const [only] = results.length === 1 ? results : [];
  return picture([
    header({ title: portrait.name, subtitle, portrait }),
    only ? wholePanel(only, colours) : halfPanels(results, colours),
  ]);
}

function wholePanel(result: CardResult, colours: Colours): Block {
  const { grid, unit, notes } = result;
  // Beside a grid there is no room for a stopwatch.
  const figure =
    grid.length > 1
      ? scoreBlock({ ...result, isTime: false }, sizeBesideGrid(result.score))
      : scoreBlock(result, TYPE.hero);
  const lines = [caption(unit, { size: TYPE.body }), figure, ...notes.map((note) => pill(note))];
  const score = stack(lines, { gap: SPACE.tight, align: 'centre' });
  const padding = SPACE.large;
  if (grid.length === 0) return panel(score, { padding });
  if (grid.length === 1) {
    const line = gridBlock(grid, UNDER_SCORE, colours);
    return panel(stack([score, line], { gap: SPACE.medium, align: 'centre' }), { padding });
  }
  const cells = box(gridBlock(grid, BESIDE_SCORE, colours), {
    width: BESIDE_SCORE.width,
    align: 'centre',
  });
  return panel(row([cells, grow(score)], { gap: SPACE.medium }), { padding });
}

function sizeBesideGrid({ length }: string): number {
  if (length <= LONGEST_LARGE_SCORE) return TYPE.hero;
  return length <= LONGEST_MEDIUM_SCORE ? TYPE.figure : TYPE.heading;
}

/** Two results to a line, with their titles level. */
function halfPanels(results: readonly CardResult[], colours: Colours): Block {
  const bodies = results.map((result) => halfBody(result, colours));
  const panels = results.map((result, index) => {
    const first = index - (index % 2);
    const height = Math.max(...bodies.slice(first, first + 2).map((body) => body.height));
    const body = bodies[index];
    const isCentred = result.grid.length === 0;
    const title = text(result.title, { size: TYPE.small, align: 'centre' });
    return panel(
      stack([title, body && (isCentred ? box(body, { height }) : { ...body, height })], {
        gap: SPACE.small,
      }),
    );
  });
  return columns(panels, { count: 2, gap: SPACE.medium, justify: 'centre' });
}

function halfBody(result: CardResult, colours: Colours): Block {
  const { grid, unit, notes, isTime } = result;
  const hasGrid = grid.length > 0;
  const score = scoreBlock(result, hasGrid ? TYPE.heading : TYPE.figure);
  const lines = [
    row([!isTime && caption(unit), score], { gap: SPACE.small }),
    hasGrid && gridBlock(grid, IN_HALF_PANEL, colours),
    ...notes.map((note) => pill(note)),
  ];
  return stack(lines, { gap: SPACE.small, align: 'centre' });
}

function scoreBlock({ score, won, isTime }: CardResult, size: number): Block {
  const figure = text(score, { size, colour: won ? THEME.text : THEME.bad });
  return row([isTime && stopwatch(size), figure], { gap: size / 5 });
}

function stopwatch(size: number): Block {
  const path = element('path', {
    d: 'M12 5.5a8 8 0 1 0 0 16a8 8 0 1 0 0-16M12 13.5l3-3.5M9.5 2h5M12 2v3.5',
    fill: 'none',
    stroke: THEME.accent,
    'stroke-width': 2.2,
    'stroke-linecap': 'round',
    transform: `scale(${size / 24})`,
  });
  return shape(size, size, () => path);
}
