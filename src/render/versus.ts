import type { Drawing } from './drawing.ts';
import { SIDES, SPACE, THEME, TYPE } from './theme.ts';
import {
  type Block,
  box,
  caption,
  face,
  grow,
  type Portrait,
  panel,
  picture,
  row,
  shares,
  stack,
  text,
} from './toolkit/index.ts';
import { type Weeks, weeks } from './weeks.ts';

interface Rival {
  readonly portrait: Portrait;
  readonly wins: number;
  readonly average: string;
}

export interface SharedDay {
  /** Positive if the first player did better, and negative if the second did. */
  readonly lead: number;
  readonly label: string;
}

export interface VersusView {
  readonly title: string;
  readonly subtitle: string;
  readonly rivals: readonly [Rival, Rival];
  readonly draws: { readonly count: number; readonly label: string };
  readonly averageLabel: string;
  readonly calendar: Weeks<SharedDay>;
}

const RIVAL_WIDTH = 176;
/** The largest size at which two scores of two digits fit between the rivals. */
const TWO_DIGIT_SIZE = 74;

export function versusDrawing(view: VersusView): Drawing {
  const { title, subtitle, rivals, draws, averageLabel, calendar } = view;
  const [first, second] = rivals;
  const [left, right] = SIDES;
  const digits = String(Math.max(first.wins, second.wins)).length;
  const size = Math.min(TYPE.hero, TWO_DIGIT_SIZE * (2 / digits));
  const score = row(
    [
      text(first.wins, { size, colour: left.ink }),
      text('–', { size: TYPE.heading, colour: THEME.key }),
      text(second.wins, { size, colour: right.ink }),
    ],
    { gap: SPACE.small, justify: 'centre' },
  );
  const averages = row([
    text(first.average, { size: TYPE.heading, colour: left.ink }),
    grow(caption(averageLabel, { align: 'centre' })),
    text(second.average, { size: TYPE.heading, colour: right.ink }),
  ]);
  const days = weeks(calendar, 44, ({ lead, label }) => ({
    fill: lead === 0 ? THEME.slate : (lead > 0 ? left : right).fill,
    content: text(label, { size: TYPE.small, align: 'centre' }),
  }));
  return picture(
    [
      stack([
        text(title, { size: TYPE.title, align: 'centre' }),
        caption(subtitle, { size: TYPE.body, align: 'centre' }),
      ]),
      row([
        rival(first, left.ink),
        grow(stack([score, caption(draws.label, { align: 'centre' })])),
        rival(second, right.ink),
      ]),
      shares([
        [first.wins, left.fill],
        [draws.count, THEME.slate],
        [second.wins, right.fill],
      ]),
      panel(averages, { padding: [10, SPACE.large] }),
      panel(stack([text(calendar.title, { size: 24 }), days], { gap: SPACE.tight })),
    ],
    { gap: 12 },
  );
}

function rival({ portrait }: Rival, colour: string): Block {
  const parts = [face(portrait, 116, colour), text(portrait.name, { align: 'centre' })];
  return box(stack(parts, { gap: SPACE.tight, align: 'centre' }), { width: RIVAL_WIDTH });
}
