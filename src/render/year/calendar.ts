import { inBatches } from '../../core/batches.ts';
import type { Colours } from '../../core/wordle/scoring.ts';
import type { Drawing } from '../drawing.ts';
import { element } from '../markup.ts';
import { markPaint, SPACE, THEME } from '../theme.ts';
import {
  type Block,
  caption,
  columns,
  figure,
  grow,
  panel,
  picture,
  row,
  shape,
  space,
  stack,
} from '../toolkit/index.ts';
import { type YearHeading, yearHeading } from './heading.ts';

/** A number is a played day's strength of colour, from 0 to 1. */
export type DayLook = number | 'crown' | 'alarm' | 'missed' | 'future';

interface Month {
  readonly name: string;
  /** Of its first day, with 0 for Monday. */
  readonly weekday: number;
  readonly days: readonly DayLook[];
}

export interface YearCalendarView {
  readonly heading: YearHeading;
  readonly figures: readonly { readonly value: string; readonly label: string }[];
  readonly months: readonly Month[];
  /** Words and samples of days, in one line. */
  readonly legend: readonly (readonly (DayLook | { readonly label: string })[])[];
  readonly note?: string | undefined;
}

const CELL = 15;
const PITCH = 18;
const WEEK_DAYS = 7;
const MONTHS_ABREAST = 4;
const MONTH_GAP = 22;
const FAINTEST = 0.28;

export function yearCalendarDrawing(view: YearCalendarView): Drawing {
  const { heading, figures, months, legend, note } = view;
  const { colours } = heading;
  const keys = legend.map((parts) =>
    row(
      parts.map((part) =>
        typeof part === 'object'
          ? row([space(SPACE.tight), caption(part.label), space(SPACE.tight)])
          : shape(CELL, CELL, () => daySvg(part, 0, 0, colours)),
      ),
      { gap: PITCH - CELL },
    ),
  );
  const lines = inBatches(months, MONTHS_ABREAST).map((line) =>
    row(
      line.map((month) => monthBlock(month, colours)),
      { gap: MONTH_GAP, align: 'start' },
    ),
  );
  const calendar = stack(lines, { gap: SPACE.small });
  return picture(
    [
      yearHeading(heading),
      space(0),
      columns(
        figures.map(({ value, label }) => figure(value, label)),
        { count: figures.length, gap: SPACE.small },
      ),
      panel(calendar, { padding: [14, SPACE.medium] }),
      // Discord's ALT badge covers the bottom left corner.
      row([grow(), ...keys], { gap: SPACE.medium }),
      note !== undefined && caption(note, { align: 'end' }),
    ],
    { gap: SPACE.small },
  );
}

function monthBlock({ name, weekday, days }: Month, colours: Colours): Block {
  const weeks = Math.ceil((weekday + days.length) / WEEK_DAYS);
  const cells = (): string[] =>
    days.map((look, index) => {
      const [week, column] = [
        Math.floor((weekday + index) / WEEK_DAYS),
        (weekday + index) % WEEK_DAYS,
      ];
      return daySvg(look, column * PITCH, week * PITCH, colours);
    });
  const spanOf = (count: number): number => (count - 1) * PITCH + CELL;
  return stack([caption(name), shape(spanOf(WEEK_DAYS), spanOf(weeks), () => cells().join(''))], {
    gap: SPACE.tight,
  });
}

/** The looks differ in shape or brightness too, for those who cannot tell the hues apart. */
function daySvg(look: DayLook, x: number, y: number, colours: Colours): string {
  const square = { x, y, width: CELL, height: CELL, rx: 4 };
  const centre = { cx: x + CELL / 2, cy: y + CELL / 2 };
  switch (look) {
    case 'future':
      return element('circle', { ...centre, r: 2, fill: THEME.slate });
    case 'missed':
      return element('rect', { ...square, fill: THEME.backdrop });
    case 'crown':
      return element('rect', { ...square, fill: THEME.gold });
    case 'alarm':
      return element('circle', {
        ...centre,
        r: 6,
        fill: 'none',
        stroke: THEME.bad,
        'stroke-width': 4,
      });
    default:
      return element('rect', {
        ...square,
        fill: colours === 'normal' ? THEME.good : markPaint('correct', colours).fill,
        'fill-opacity': FAINTEST + (1 - FAINTEST) * look,
      });
  }
}
