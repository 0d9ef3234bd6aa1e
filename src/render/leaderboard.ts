import { MAX_POINTS } from '../core/dailies/model/scoring.ts';
import type { Colours } from '../core/wordle/scoring.ts';
import { type Drawing, plate } from './drawing.ts';
import { MEDALS, markPaint, SPACE, THEME, TYPE } from './theme.ts';
import {
  type Block,
  box,
  caption,
  face,
  fixed,
  grow,
  icon,
  type Portrait,
  panel,
  picture,
  row,
  space,
  stack,
  text,
} from './toolkit/index.ts';

export interface TableColumn {
  readonly heading: string | { readonly icon: 'crown' | 'flame' };
  /** The table is in this column's order. */
  readonly isSorted: boolean;
}

export interface TableRow {
  readonly portrait: Portrait;
  readonly place: number | null;
  /** Whether a place in the first three has been earned, which a score of nothing has not. */
  readonly hasScored: boolean;
  /** Places gained since the period before. */
  readonly movement: number | 'new';
  /** The points of recent days, oldest first, and null for a day not played. */
  readonly form: readonly (number | null)[];
  /** One for each column. */
  readonly figures: readonly string[];
  readonly isChanged: boolean;
  readonly isOwn: boolean;
}

export interface LeaderboardView {
  readonly title: string;
  readonly period: string;
  /** Stands above the names, as in "12 players" or "Page 2 of 3". */
  readonly subtitle: string;
  readonly formHeading: string;
  readonly columns: readonly TableColumn[];
  readonly rows: readonly TableRow[];
  /** The asker's row, when it is on another page. */
  readonly own?: TableRow | undefined;
  /** Stands where rows are missing: nobody has played, or the asker has not. */
  readonly absence?: string | undefined;
  readonly notes: readonly string[];
  /** Explains the pencil, if any row has one. */
  readonly changedNote: string;
  readonly colours: Colours;
}

const ROW_HEIGHT = 52;
const PADDING = 10;
const CELL_GAP = 16;
const FIGURE_SIZE = 25;
const FORM = { bar: 6, gap: 3, height: 30, lowest: 5 };

export function leaderboardDrawing(view: LeaderboardView): Drawing {
  const { title, period, subtitle, rows, own, absence, notes } = view;
  const table = tableFor(view);
  const hasChanges = [...rows, own].some((entry) => entry?.isChanged);
  return picture(
    [
      row([text(title, { size: TYPE.title }), grow(), text(period, { colour: THEME.accent })], {
        gap: SPACE.small,
      }),
      stack(
        [
          rows.length > 0 && table.headings(subtitle),
          ...rows.map(table.line),
          own && space(0, SPACE.tight),
          own && table.line(own),
          absence !== undefined &&
            box(caption(absence, { align: 'centre' }), {
              border: THEME.slate,
              padding: PADDING,
              height: rows.length > 0 ? ROW_HEIGHT : 3 * ROW_HEIGHT,
            }),
        ],
        { gap: SPACE.tight },
      ),
      // Discord's ALT badge covers the bottom left corner.
      stack(
        [
          ...notes.map((note) => caption(note)),
          hasChanges && row([pencil(), caption(view.changedNote)], { gap: SPACE.small }),
        ],
        { align: 'end' },
      ),
    ],
    { gap: 12 },
  );
}

/** Sizes each column to what it holds, and leaves out those that would be empty. */
function tableFor({ rows, own, columns, formHeading, colours }: LeaderboardView): {
  headings(subtitle: string): Block;
  line(entry: TableRow): Block;
} {
  const all = own ? [...rows, own] : rows;
  const placeWidth = widthOf(all.map(({ place }) => String(place ?? '–')));
  const hasMovement = all.some(({ movement }) => movement !== 'new');
  const movementWidth = Math.max(0, ...all.map(({ movement }) => arrow(movement).width()));
  const formWidth = Math.max(0, ...all.map(({ form }) => form.length)) * (FORM.bar + FORM.gap);
  const titles = columns.map(heading);
  const widths = titles.map((block, column) =>
    Math.max(block.width(), widthOf(all.map(({ figures }) => figures[column] ?? ''))),
  );
  const cells = (form: Block, figures: readonly Block[]): Block[] => [
    ...(formWidth > 0 ? [box(form, { width: formWidth, align: 'centre' })] : []),
    ...figures.map((figure, column) => box(figure, { width: widths[column] })),
  ];
  return {
    headings: (subtitle) =>
      box(
        row([grow(caption(subtitle)), ...cells(caption(formHeading), titles)], { gap: CELL_GAP }),
        {
          padding: [2, PADDING],
        },
      ),
    line(entry) {
      const medal = entry.hasScored && entry.place ? MEDALS[entry.place - 1] : undefined;
      const place = text(entry.place ?? '–', {
        size: FIGURE_SIZE,
        colour: medal ?? THEME.muted,
        align: 'centre',
      });
      const who = row(
        [
          box(place, { width: placeWidth }),
          hasMovement && box(arrow(entry.movement), { width: movementWidth, align: 'centre' }),
          face(entry.portrait, 42, medal),
          text(entry.portrait.name, { size: FIGURE_SIZE }),
          entry.isChanged && pencil(),
        ],
        { gap: 7 },
      );
      const figures = columns.map(({ isSorted }, column) =>
        (isSorted ? text : caption)(entry.figures[column] ?? '', {
          size: FIGURE_SIZE,
          align: 'end',
        }),
      );
      return panel(
        row([grow(who), ...cells(formBars(entry.form, colours), figures)], { gap: CELL_GAP }),
        {
          height: ROW_HEIGHT,
          padding: PADDING,
          radius: 12,
          ...(entry.isOwn && { fill: THEME.highlight, border: THEME.accent }),
        },
      );
    },
  };
}

function pencil(): Block {
  return icon('pencil', 18);
}

function widthOf(figures: readonly string[]): number {
  const widths = figures.map((figure) => text(figure, { size: FIGURE_SIZE }).width());
  return Math.max(0, ...widths);
}

function heading({ heading: name, isSorted }: TableColumn): Block {
  const colour = isSorted ? THEME.text : THEME.muted;
  return typeof name === 'string'
    ? caption(name, { colour, align: 'end', weight: isSorted ? 'bold' : 'medium' })
    : row([icon(name.icon, 24, isSorted ? THEME.gold : colour)], { justify: 'end' });
}

function arrow(movement: TableRow['movement']): Block {
  if (movement === 'new') {
    return fixed(10, 10, (area) => [plate(area, 5, THEME.accent)]);
  }
  if (movement === 0) return fixed(12, 3, (area) => [plate(area, 0, THEME.key)]);
  const colour = movement > 0 ? THEME.good : THEME.bad;
  return row([
    icon(movement > 0 ? 'up' : 'down', 17, colour),
    caption(Math.abs(movement), { colour }),
  ]);
}

/** A bar a day, as tall as its points. A loss is a red stub, and a day not played a grey dot. */
function formBars(form: TableRow['form'], colours: Colours): Block {
  const bars = form.map((points) => {
    const height = FORM.lowest + ((FORM.height - FORM.lowest) * (points ?? 0)) / MAX_POINTS;
    const played = points === 0 ? THEME.bad : markPaint('correct', colours).fill;
    return fixed(FORM.bar, FORM.height, (area) => {
      const y = area.y + FORM.height - height;
      return [plate({ ...area, y, height }, 2, points === null ? THEME.slate : played)];
    });
  });
  return row(bars, { gap: FORM.gap });
}
