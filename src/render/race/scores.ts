import type { Colours } from '../../core/wordle/scoring.ts';
import type { Drawing } from '../drawing.ts';
import { INNER_WIDTH, MEDALS, SPACE, THEME, TYPE } from '../theme.ts';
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
  sizeToFit,
  stack,
  text,
  tileGrid,
} from '../toolkit/index.ts';

export const SCORES_SHOWN = 8;

interface Score {
  readonly portrait: Portrait;
  readonly place: number | null;
  /** How the last word went, as in `3/6 · 0:42`. */
  readonly lastWord: string;
  readonly gained: number;
  readonly points: string;
}

interface ScoresView {
  readonly heading: string;
  readonly word: string;
  readonly colours: Colours;
  readonly scores: readonly Score[];
}

/** The word that a race has just had, over the totals so far. */
export function scoresDrawing({ heading, word, colours, scores }: ScoresView): Drawing {
  const size = Math.min(72, sizeToFit(INNER_WIDTH, word.length, SPACE.small));
  const tiles = [...word].map((letter) => ({ letter, mark: 'correct' as const }));
  return picture([
    caption(heading, { size: TYPE.body, align: 'centre' }),
    row([tileGrid([tiles], { size, gap: SPACE.small, colours })], { justify: 'centre' }),
    stack(scores.map(line), { gap: 6 }),
  ]);
}

function line({ portrait, place, lastWord, gained, points }: Score): Block {
  const medal = place === null ? undefined : MEDALS[place - 1];
  const cells = [
    box(text(place ?? '–', { colour: medal ?? THEME.muted, align: 'centre' }), { width: 28 }),
    face(portrait, 46, medal),
    grow(text(portrait.name)),
    caption(lastWord),
    box(caption(gained > 0 ? `+${gained}` : '', { colour: THEME.good, align: 'end' }), {
      width: 62,
    }),
    box(text(points, { align: 'end' }), { width: 84 }),
  ];
  return panel(row(cells, { gap: SPACE.small }), { padding: [5, 12] });
}
