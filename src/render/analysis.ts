import { TOP_SCORE } from '../core/coach/verdict.ts';
import type { Colours, Row } from '../core/wordle/scoring.ts';
import type { Drawing } from './drawing.ts';
import { INNER_WIDTH, markPaint, SPACE, THEME, TYPE } from './theme.ts';
import {
  type Block,
  bar,
  box,
  caption,
  columns,
  grow,
  header,
  panel,
  picture,
  row,
  sizeToFit,
  space,
  stack,
  text,
  tileGrid,
} from './toolkit/index.ts';

interface Step {
  readonly row: Row;
  /** How many words were left after the guess. */
  readonly left: string;
  readonly skill: number;
  readonly luck: number;
}

interface AnalysisView {
  readonly title: string;
  readonly summary: string;
  readonly labels: Readonly<Record<'left' | 'skill' | 'luck', string>>;
  readonly steps: readonly Step[];
  readonly colours: Colours;
}

const PADDING = 8;
const TILES_WIDTH = INNER_WIDTH / 2;
const LARGEST_TILE = 52;

/** One line a turn, which keeps six turns no taller than wide: a phone shrinks a tall picture. */
export function analysisDrawing({ title, summary, labels, steps, colours }: AnalysisView): Drawing {
  const headings = [labels.left, labels.skill, labels.luck].map((label) =>
    caption(label, { align: 'centre' }),
  );
  return picture(
    [
      header({ title, subtitle: summary }),
      box(line(space(0), headings), { padding: [0, PADDING] }),
      ...steps.map((step) => panel(stepLine(step, colours), { padding: PADDING })),
    ],
    { gap: SPACE.small },
  );
}

function stepLine(step: Step, colours: Colours): Block {
  const size = Math.min(LARGEST_TILE, sizeToFit(TILES_WIDTH, step.row.length, SPACE.tight));
  return line(tileGrid([step.row], { size, gap: SPACE.tight, colours }), [
    box(text(step.left, { align: 'centre' }), {}),
    meter(step.skill, markPaint('correct', colours).fill),
    meter(step.luck, markPaint('present', colours).fill),
  ]);
}

function line(tiles: Block, cells: readonly Block[]): Block {
  const figures = columns(cells, { count: cells.length, gap: SPACE.small });
  return row([box(tiles, { width: TILES_WIDTH }), grow(figures)], { gap: SPACE.small });
}

function meter(score: number, fill: string): Block {
  const filled = bar(score / TOP_SCORE, { height: 8, fill, track: THEME.slate });
  return box(stack([text(score, { size: TYPE.heading, align: 'centre' }), filled]), {
    padding: [0, SPACE.small],
  });
}
