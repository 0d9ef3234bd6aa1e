import type { Mark } from '../core/wordle/scoring.ts';
import type { Lettering } from './drawing.ts';
import { canDraw } from './font.ts';
import { element } from './markup.ts';
import { CAP_HEIGHT, outlineOf, outlineSvg } from './outline.ts';
import { typeset } from './typesetting.ts';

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

/** All that is on a tile or key, as SVG. */
export function tileFace(face: TileFace): string {
  const letter = letterOn(face);
  return (letter ? outlineSvg(outlineOf(letter.line.text), letter) : '') + shapeOn(face);
}

/** The SVG of a mark's shape. It takes the middle, or the corner when a letter has that. */
export function shapeOn({ width, height, letter, shape }: TileFace): string {
  if (!shape) return '';
  const side = Math.min(width, height);
  const inset = side * 0.165;
  const [x, y, size] = letter
    ? [width - inset, inset, side * 0.2]
    : [width / 2, height / 2, side * 0.46];
  const transform = `translate(${x} ${y}) scale(${size / 2})`;
  return element('path', { d: SHAPES[shape.mark], fill: shape.fill, transform });
}

/** Capitals are centred by their body, so that a row keeps one baseline whatever its accents. */
export function letterOn({ width, height, letter, shape }: TileFace): Lettering | undefined {
  if (!letter || !canDraw(letter.text)) return undefined;
  const { text, fill: colour } = letter;
  const side = Math.min(width, height);
  const { left, top, right, bottom } = outlineOf(text);
  const middle =
    /^\p{L}/u.test(text) && !/^\p{Lu}/u.test(text) ? (top + bottom) / 2 : -CAP_HEIGHT / 2;
  const span = Math.max(right - left, 2 * (middle - top), 2 * (bottom - middle));
  const size = Math.min(side * (shape ? 0.56 : 2 / 3), (side * MAX_SPAN) / span);
  const [x, y] = [(width - (left + right) * size) / 2, height / 2 - middle * size];
  return { kind: 'lettering', line: typeset(text, 'bold'), x, y, size, colour };
}
