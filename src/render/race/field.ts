import type { Drawing } from '../drawing.ts';
// Everyone's progress at one word, in colours only. A few players each get a whole grid. In a crowd
// the leaders do, and the others get a face over their latest row.

import { MAX_LENGTH, TURNS } from '../../core/wordle/rules.ts';
import type { Colours, Mark } from '../../core/wordle/scoring.ts';
import { INNER_WIDTH, MEDALS, SPACE, THEME, TYPE } from '../theme.ts';
import {
  type Block,
  bar,
  caption,
  columns,
  face,
  grow,
  header,
  type Portrait,
  panel,
  picture,
  row,
  sizeToFit,
  stack,
  text,
  tile,
} from '../toolkit/index.ts';
import { markStyle } from '../toolkit/tiles.ts';
import { crowd } from './crowd.ts';

export interface Runner {
  readonly portrait: Portrait;
  readonly rows: readonly (readonly Mark[])[];
  readonly state: 'playing' | 'solved' | 'out';
  readonly place: number | null;
  /** Under their grid, such as their time. */
  readonly note: string;
  /** Orders the crowd, so that a face stays where its owner found it. */
  readonly seat: number;
}

interface FieldView {
  readonly title: string;
  readonly subtitle: string;
  readonly clock?: { readonly text: string; readonly fraction: number } | undefined;
  readonly length: number;
  readonly colours: Colours;
  /** Best first. */
  readonly runners: readonly Runner[];
}

const CARDS = { inARow: 4, most: 8 };
const CARD_PADDING = 10;
const LARGEST_TILE = 40;
const SHORTEST_TILE = 18;
/** Of the latest row, under a face in the crowd. */
const STRIP = { gap: 1, height: 11, empty: THEME.panel };
/** Of the blank word, before anyone has played. */
const BLANK = { gap: SPACE.small, empty: THEME.slate };
/** The part of the time at which the clock turns red. */
const NEARLY_UP = 0.2;
const RINGS = { playing: undefined, solved: THEME.good, out: THEME.bad };

export function fieldDrawing(view: FieldView): Drawing {
  const { title, subtitle, clock, runners } = view;
  const leaders = runners.length > CARDS.most ? runners.slice(0, CARDS.inARow) : runners;
  const others = runners.slice(leaders.length).sort((a, b) => a.seat - b.seat);
  const lines = Math.ceil(leaders.length / CARDS.inARow);
  const count = Math.max(2, Math.ceil(leaders.length / Math.max(1, lines)));
  const width = sizeToFit(INNER_WIDTH, count, SPACE.small) - 2 * CARD_PADDING;
  // A phone shrinks a tall picture, so grids are smaller where more stands below them.
  const largest = others.length > 0 || lines > 1 ? 20 : LARGEST_TILE;
  const blankSize = sizeToFit(INNER_WIDTH, Math.max(MAX_LENGTH, view.length), BLANK.gap);
  const colour = clock && clock.fraction < NEARLY_UP ? THEME.bad : THEME.accent;
  return picture(
    [
      header({ title, subtitle, aside: clock && text(clock.text, { size: TYPE.figure, colour }) }),
      clock && row([bar(clock.fraction, { height: 10, fill: colour })]),
      leaders.length === 0
        ? row([tiles(view, [], { ...BLANK, size: blankSize })], { justify: 'centre' })
        : columns(
            leaders.map((runner) => card(view, runner, width, largest)),
            { count, gap: SPACE.small, justify: 'centre' },
          ),
      others.length > 0 &&
        crowd(others, (runner, room) => ({
          ring: RINGS[runner.state],
          below: tiles(view, runner.rows.at(-1) ?? [], {
            ...STRIP,
            size: sizeToFit(room, view.length, STRIP.gap),
          }),
        })),
    ],
    { gap: 12 },
  );
}

function card(view: FieldView, runner: Runner, width: number, largest: number): Block {
  const { portrait, rows, state, place, note } = runner;
  const isWide = width > 160;
  const gap = isWide ? SPACE.tight : 2;
  const size = Math.min(largest, sizeToFit(width, view.length, gap));
  // The tiles of a long word are narrow, and can at least be tall.
  const height = Math.max(size, SHORTEST_TILE);
  const grid = Array.from({ length: TURNS }, (_, turn) =>
    tiles(view, rows[turn] ?? [], { size, gap, height }),
  );
  const medal = place === null ? undefined : MEDALS[place - 1];
  const ring = medal ?? RINGS[state];
  const name = text(portrait.name, { size: isWide ? TYPE.body : TYPE.small });
  const parts = [
    row([face(portrait, isWide ? 52 : 36, ring), grow(name)], {
      gap: isWide ? SPACE.small : SPACE.tight,
    }),
    stack(grid, { gap, align: 'centre' }),
    caption(note, { align: 'centre', weight: 'bold', colour: ring ?? THEME.muted }),
  ];
  return panel(stack(parts, { gap: 6 }), { padding: CARD_PADDING, border: medal });
}

interface RowStyle {
  readonly size: number;
  readonly gap: number;
  readonly height?: number;
  /** The colour of a tile without a mark. */
  readonly empty?: string;
}

function tiles(
  { length, colours }: FieldView,
  marks: readonly Mark[],
  { size, gap, height = size, empty = THEME.backdrop }: RowStyle,
): Block {
  const cells = Array.from({ length }, (_, column) => {
    const mark = marks[column];
    return tile({ size, height, ...(mark ? markStyle(mark, colours) : { fill: empty }) });
  });
  return row(cells, { gap });
}
