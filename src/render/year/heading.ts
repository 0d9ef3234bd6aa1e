import type { Colours } from '../../core/wordle/scoring.ts';
import { markPaint, SPACE } from '../theme.ts';
import { type Block, header, type Portrait, row, tile } from '../toolkit/index.ts';

/** Every picture of a year starts with it, so that each can be passed on alone. */
export interface YearHeading {
  readonly year: number;
  readonly title: string;
  readonly subtitle: string;
  readonly portrait?: Portrait | undefined;
  readonly colours: Colours;
}

const TILE_SIZE = 48;

/** The year is spelled like a solved word. */
export function yearHeading({ year, colours, ...lines }: YearHeading): Block {
  const digits = [...String(year)].map((letter) =>
    tile({ size: TILE_SIZE, letter, ...markPaint('correct', colours) }),
  );
  return header({ ...lines, aside: row(digits, { gap: SPACE.tight }) });
}
