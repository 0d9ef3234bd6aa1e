import type { Colours, Mark } from '../core/wordle/scoring.ts';

/** Pictures bring their own backdrop, so they read the same on Discord's light and dark themes. */
export const THEME = {
  backdrop: '#12141c',
  panel: '#1f2330',
  /** A panel that stands out, such as the asker's own row. */
  highlight: '#282d52',
  slate: '#3b4255',
  key: '#687189',
  muted: '#a4adc2',
  text: '#ffffff',
  accent: '#8891ff',
  good: '#4fd08a',
  bad: '#ff7b7b',
  gold: '#ffcb47',
  silver: '#cdd5e4',
  bronze: '#e59b62',
} as const;

/** For first, second and third place. */
export const MEDALS = [THEME.gold, THEME.silver, THEME.bronze];

/** Of two rivals. Blue and orange stay apart in every common kind of colour blindness. */
export const SIDES = [
  { fill: '#2f7fe0', ink: '#6db2ff' },
  { fill: '#d95a16', ink: '#ff9a5c' },
] as const;

/** A phone shows this at about half size, which is why no text is smaller than `TYPE.small`. */
export const WIDTH = 640;
export const MARGIN = 24;
export const INNER_WIDTH = WIDTH - 2 * MARGIN;

/** Font sizes. */
export const TYPE = { small: 22, body: 27, heading: 32, title: 38, figure: 46, hero: 76 } as const;
export const SPACE = { tight: 4, small: 8, medium: 16, large: 24 } as const;
export const RADIUS = 16;

export interface Paint {
  readonly fill: string;
  readonly ink: string;
}

// White has a contrast of at least 3:1 on each of these, which is WCAG's level for large text.
const NORMAL: Record<Mark, string> = {
  correct: '#259a58',
  present: '#c4890a',
  absent: THEME.slate,
};
const CONTRAST: Record<Mark, string> = { ...NORMAL, correct: '#e8621c', present: '#3b90ee' };

export function markPaint(mark: Mark, colours: Colours): Paint {
  return { fill: (colours === 'normal' ? NORMAL : CONTRAST)[mark], ink: THEME.text };
}
