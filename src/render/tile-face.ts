import type { Mark } from '../core/wordle/scoring.ts';
import { canDraw } from './font.ts';
import { element } from './markup.ts';
import { CAP_HEIGHT, outlineOf, outlineSvg } from './outline.ts';

export interface TileFace {
  readonly width: number;
  readonly height: number;
  readonly letter?: { readonly text: string; readonly fill: string } | undefined;
  readonly shape?: { readonly mark: Mark; readonly fill: string } | undefined;
}

/** A disc, a triangle and a cross, for players who cannot rely on colour. Each is 2 across. */
const SHAPES: Record<Mark, string> = {
  correct: 'M-1 0a1 1 0 0 0 2 0a1 1 0 0 0-2 0z',
  present: 'M0-.95L1 .85H-1z',
  absent: 'M-.6-.95L0-.35.6-.95.95-.6.35 0 .95.6.6.95 0 .35-.6.95-.95.6-.35 0-.95-.6z',
};
/** How much of its tile a letter may span before it shrinks. */
const MAX_SPAN = 0.88;

/** The SVG on a tile or key. A shape takes the middle, or the corner when a letter has that. */
export function tileFace({ width, height, letter, shape }: TileFace): string {
  const side = Math.min(width, height);
  const mark = (x: number, y: number, size: number): string =>
    shape
      ? element('path', {
          d: SHAPES[shape.mark],
          fill: shape.fill,
          transform: `translate(${x} ${y}) scale(${size / 2})`,
        })
      : '';
  if (!letter) return mark(width / 2, height / 2, side * 0.46);

  const inset = side * 0.165;
  const fontSize = side * (shape ? 0.56 : 2 / 3);
  return centred(letter, width, height, fontSize) + mark(width - inset, inset, side * 0.2);
}

/** Capitals are centred by their body, so that a row keeps one baseline whatever its accents. */
function centred(
  { text, fill }: NonNullable<TileFace['letter']>,
  width: number,
  height: number,
  fontSize: number,
): string {
  if (!canDraw(text)) return '';
  const outline = outlineOf(text);
  const { left, top, right, bottom } = outline;
  const middle =
    /^\p{L}/u.test(text) && !/^\p{Lu}/u.test(text) ? (top + bottom) / 2 : -CAP_HEIGHT / 2;
  const span = Math.max(right - left, 2 * (middle - top), 2 * (bottom - middle));
  const size = Math.min(fontSize, (Math.min(width, height) * MAX_SPAN) / span);
  const x = (width - (left + right) * size) / 2;
  return outlineSvg(outline, { x, y: height / 2 - middle * size, size, fill });
}
