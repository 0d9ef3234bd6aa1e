import type { Drawing } from './drawing.ts';
import { MEDALS, SPACE, THEME, TYPE } from './theme.ts';
import {
  type Block,
  bar,
  box,
  caption,
  face,
  grow,
  header,
  icon,
  type Portrait,
  panel,
  picture,
  row,
  stack,
  text,
} from './toolkit/index.ts';

interface Contender {
  readonly portrait: Portrait;
  readonly place: number;
  /** With its unit, as in "31 points". */
  readonly score: string;
  readonly isChanged: boolean;
  readonly isOwn: boolean;
}

interface PastSeason {
  readonly title: string;
  readonly names: readonly string[];
}

interface SeasonView {
  readonly title: string;
  readonly subtitle: string;
  /** How much of the season has gone by, from 0 to 1, and what is left of it in words. */
  readonly progress: { readonly fraction: number; readonly label: string };
  readonly contenders: readonly Contender[];
  /** Stands in for the contenders while there are none. */
  readonly empty: string;
  readonly past: { readonly heading: string; readonly seasons: readonly PastSeason[] };
}

export function seasonDrawing(view: SeasonView): Drawing {
  const { title, subtitle, progress, contenders, empty, past } = view;
  const elapsed = bar(progress.fraction, { height: 16, fill: THEME.accent, track: THEME.slate });
  return picture([
    header({ title, subtitle }),
    row([elapsed, text(progress.label, { colour: THEME.accent })], { gap: SPACE.medium }),
    contenders.length > 0
      ? stack(contenders.map(contender), { gap: 6 })
      : panel(caption(empty, { size: TYPE.body, align: 'centre' }), { padding: SPACE.large }),
    past.seasons.length > 0 &&
      stack([caption(past.heading), ...past.seasons.map(pastSeason)], { gap: SPACE.small }),
  ]);
}

function contender({ portrait, place, score, isChanged, isOwn }: Contender): Block {
  const medal = MEDALS[place - 1];
  const parts = [
    box(text(place, { colour: medal ?? THEME.muted, align: 'centre' }), { width: 44 }),
    face(portrait, 48, medal),
    grow(text(portrait.name)),
    isChanged && icon('pencil', 18),
    text(score, { colour: medal }),
  ];
  const fill = isOwn ? THEME.highlight : THEME.panel;
  return panel(row(parts, { gap: 12 }), { fill, padding: [6, SPACE.medium] });
}

function pastSeason({ title, names }: PastSeason): Block {
  return row(
    [icon('crown', 28), grow(text(names.join(', '))), grow(caption(title, { align: 'end' }))],
    {
      gap: 12,
    },
  );
}
