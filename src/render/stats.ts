import { MAX_POINTS } from '../core/dailies/model/scoring.ts';
import type { Colours } from '../core/wordle/scoring.ts';
import { type Bar, distributionChart } from './distribution.ts';
import type { Drawing } from './drawing.ts';
import { markPaint, SPACE, THEME, TYPE } from './theme.ts';
import {
  type Block,
  caption,
  columns,
  figure,
  grow,
  header,
  icon,
  type Portrait,
  panel,
  picture,
  row,
  space,
  stack,
  text,
} from './toolkit/index.ts';
import { type Weeks, weeks } from './weeks.ts';

interface Figure {
  readonly label: string;
  readonly value: string;
}

interface PlayedDay {
  readonly points: number;
  /** The score, if it is short enough to stand in a calendar. */
  readonly label: string;
}

export interface StatsView {
  readonly portrait: Portrait;
  readonly game: string;
  readonly figures: readonly Figure[];
  /** The current one, then the best. */
  readonly streaks: readonly Figure[];
  /** How many weeks, months and seasons the player has won, if any. */
  readonly titles?: readonly Figure[] | undefined;
  readonly distribution: { readonly title: string; readonly bars: readonly Bar[] };
  readonly calendar: Weeks<PlayedDay>;
  readonly colours: Colours;
}

const DAY_SIZE = 34;
const FAINTEST = 0.3;

export function statsDrawing(view: StatsView): Drawing {
  const { portrait, game, figures, streaks, titles = [], distribution, calendar } = view;
  const { fill } = markPaint('correct', view.colours);
  const days = weeks(calendar, DAY_SIZE, ({ points, label }) => ({
    fill: points === 0 ? THEME.slate : faded(fill, points / MAX_POINTS),
    content: text(label, {
      size: TYPE.small,
      align: 'centre',
      colour: points === 0 ? THEME.bad : undefined,
    }),
  }));
  const gap = SPACE.small;
  return picture(
    [
      header({ title: portrait.name, subtitle: game, portrait }),
      space(0),
      columns(
        figures.map(({ value, label }) => figure(value, label)),
        { count: figures.length, gap },
      ),
      columns(streaks.map(streak), { count: streaks.length, gap }),
      titles.length > 0 && columns(titles.map(titleCount), { count: titles.length, gap }),
      columns(
        [
          section(distribution.title, distributionChart(distribution.bars, fill, days.height)),
          section(calendar.title, days),
        ],
        { count: 2, gap },
      ),
    ],
    { gap },
  );
}

function streak({ label, value }: Figure, index: number): Block {
  const isAlight = index === 0 && value !== '0';
  const flame = icon('flame', 28, isAlight ? THEME.gold : THEME.key);
  const parts = [flame, grow(caption(label)), text(value, { size: TYPE.heading })];
  return panel(row(parts, { gap: SPACE.small }), { padding: [10, SPACE.medium] });
}

function titleCount({ label, value }: Figure): Block {
  const crown = icon('crown', 28, value === '0' ? THEME.key : THEME.gold);
  const count = row([crown, text(value, { size: TYPE.heading })], {
    gap: SPACE.small,
    justify: 'centre',
  });
  return panel(stack([count, caption(label, { align: 'centre' })]), { padding: SPACE.small });
}

function section(title: string, content: Block): Block {
  return panel(stack([text(title, { size: 24 }), content], { gap: SPACE.small }), { padding: 14 });
}

function faded(colour: string, strength: number): string {
  const share = FAINTEST + (1 - FAINTEST) * strength;
  const under = Buffer.from(THEME.panel.slice(1), 'hex');
  const mixed = Buffer.from(colour.slice(1), 'hex').map((channel, index) =>
    Math.round(share * channel + (1 - share) * (under[index] ?? 0)),
  );
  return `#${Buffer.from(mixed).toString('hex')}`;
}
