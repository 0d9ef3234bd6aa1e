import type { Drawing } from '../drawing.ts';
import { SIDES, SPACE, THEME, TYPE } from '../theme.ts';
import {
  type Block,
  box,
  caption,
  columns,
  face,
  grow,
  icon,
  type Portrait,
  panel,
  picture,
  row,
  shares,
  space,
  stack,
  text,
} from '../toolkit/index.ts';
import { type Chart, chart } from './charts.ts';
import { type YearHeading, yearHeading } from './heading.ts';

/** A page of a tear-off calendar. */
interface Leaf {
  readonly top: string;
  readonly main: string;
}

export interface Feat {
  readonly label: string;
  readonly tone: 'gold' | 'good' | 'bad';
  /** What the value is, where its unit does not say. */
  readonly measure?: string;
  readonly lead: readonly Portrait[] | Leaf | { readonly icon: 'flame' | 'crown' };
  readonly title: string;
  readonly detail: string;
  readonly value: string;
  readonly unit: string;
  readonly chart: Chart;
}

interface Rival {
  readonly portrait: Portrait;
  readonly wins: number;
}

interface Duel {
  readonly label: string;
  readonly rivals: readonly [Rival, Rival];
  readonly draws: { readonly count: number; readonly label: string };
}

export type Highlight = Feat | Duel;

interface HighlightsView {
  readonly heading: YearHeading;
  readonly highlights: readonly Highlight[];
  /** For the charts' axis. */
  readonly monthInitials: readonly string[];
}

const FACE = 84;
/** Faces overlap, short of their initials, as text is painted over all else. */
const FACE_STEP = 54;
const VALUE_SIZE = 54;

export function yearHighlightsDrawing({
  heading,
  highlights,
  monthInitials,
}: HighlightsView): Drawing {
  const axis = columns(
    monthInitials.map((initial) => caption(initial, { align: 'centre' })),
    { count: monthInitials.length },
  );
  const panels = highlights.map((highlight) =>
    panel(
      stack('rivals' in highlight ? duel(highlight) : feat(highlight, axis), { gap: SPACE.small }),
    ),
  );
  return picture([yearHeading(heading), space(0), ...panels], { gap: SPACE.small });
}

function feat(view: Feat, axis: Block): Block[] {
  const { label, tone, measure, lead, title, detail, value, unit } = view;
  const colour = THEME[tone];
  const words = stack([text(title, { size: TYPE.heading }), caption(detail)]);
  const amount = stack(
    [text(value, { size: VALUE_SIZE, colour }), caption(unit), space(0, SPACE.small)],
    { align: 'end', gap: -SPACE.tight },
  );
  return [
    row([text(label, { colour }), grow(), measure !== undefined && caption(measure)], {
      gap: SPACE.small,
    }),
    row([emblem(lead, colour), grow(words), amount], {
      gap: SPACE.medium,
    }),
    stack([chart(view.chart, colour), axis], { gap: SPACE.tight }),
  ];
}

function emblem(lead: Feat['lead'], colour: string): Block {
  if ('top' in lead) return leaf(lead, colour);
  if (!('icon' in lead)) return faces(lead, colour);
  const plate = { width: FACE, height: FACE, fill: colour, align: 'centre' } as const;
  return box(icon(lead.icon, 52, THEME.backdrop), plate);
}

function faces(portraits: readonly Portrait[], colour: string): Block {
  const size = portraits.length > 1 ? FACE - SPACE.medium : FACE;
  const backed = portraits.map((portrait) =>
    box(face(portrait, size, colour), { fill: THEME.panel, radius: size / 2 }),
  );
  return row(backed, { gap: FACE_STEP - size });
}

function leaf({ top, main }: Leaf, colour: string): Block {
  const ink = { colour: THEME.backdrop, align: 'centre' } as const;
  const lines = [text(top, { ...ink, size: TYPE.small }), text(main, { ...ink, size: TYPE.title })];
  return box(stack(lines, { gap: -SPACE.tight }), {
    width: FACE,
    height: FACE,
    padding: SPACE.tight,
    fill: colour,
  });
}

function duel({ label, rivals: [first, second], draws }: Duel): Block[] {
  const [{ ink: left }, { ink: right }] = SIDES;
  const score = row(
    [
      text(first.wins, { size: VALUE_SIZE, colour: left }),
      text('–', { size: TYPE.heading, colour: THEME.key }),
      text(second.wins, { size: VALUE_SIZE, colour: right }),
    ],
    { gap: SPACE.small, justify: 'centre' },
  );
  const middle = stack([score, caption(draws.label, { align: 'centre' })], { gap: -SPACE.tight });
  const names = [text(first.portrait.name), text(second.portrait.name, { align: 'end' })];
  return [
    text(label, { colour: THEME.accent }),
    row([face(first.portrait, FACE, left), grow(middle), face(second.portrait, FACE, right)]),
    columns(names, { count: 2, gap: SPACE.large }),
    shares([
      [first.wins, left],
      [draws.count, THEME.slate],
      [second.wins, right],
    ]),
  ];
}
