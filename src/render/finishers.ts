import { DAILY_LENGTH } from '../core/wordle/rules.ts';
import type { Colours, Mark, Tile } from '../core/wordle/scoring.ts';
import type { Drawing } from './drawing.ts';
import { INNER_WIDTH, SPACE, TYPE } from './theme.ts';
import {
  type Block,
  caption,
  columns,
  face,
  grow,
  type Portrait,
  picture,
  row,
  sizeToFit,
  stack,
  text,
  tileGrid,
} from './toolkit/index.ts';

export interface Finisher {
  readonly portrait: Portrait;
  /** As in `4/6`. */
  readonly score: string;
  /** A row of bare marks keeps its letters private. */
  readonly rows: readonly (readonly (Mark | Tile)[])[];
}

const MOST_COLUMNS = 3;
export const FINISHERS_A_PICTURE = 2 * MOST_COLUMNS;

/** Several players' grids of one day's word, side by side. */
export function finishersDrawing(view: {
  finishers: readonly Finisher[];
  colours: Colours;
}): Drawing {
  const { finishers, colours } = view;
  const count = finishers.length > 2 ? MOST_COLUMNS : 2;
  const size = sizeToFit(sizeToFit(INNER_WIDTH, count, SPACE.large), DAILY_LENGTH, SPACE.tight);
  const column = ({ portrait, score, rows }: Finisher): Block => {
    const words = stack([text(portrait.name, { size: TYPE.body }), caption(score)]);
    const grid = tileGrid(rows, { size, gap: SPACE.tight, colours });
    return stack([row([face(portrait, 48), grow(words)], { gap: SPACE.small }), grid], {
      gap: SPACE.small,
    });
  };
  return picture([columns(finishers.map(column), { count, gap: SPACE.large, justify: 'centre' })]);
}
