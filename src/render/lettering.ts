import { type Box, canDraw, type Glyph, glyphOf } from './font.ts';

/** The height of a capital, in ems. */
export const CAP_HEIGHT = 0.729;
const ACCENT_GAP = 0.04;
/** How much of its tile a letter may span before it shrinks. */
const MAX_SPAN = 0.88;

interface PlacedGlyph {
  readonly glyph: Glyph;
  readonly x: number;
  readonly y: number;
}

/** Glyphs set in a line, measured in ems. */
export interface Line {
  readonly glyphs: readonly PlacedGlyph[];
  readonly ink: Box;
}

/** Where a line's baseline starts, and the pixels to an em in each direction. */
interface Placement {
  readonly x: number;
  readonly y: number;
  readonly scaleX: number;
  readonly scaleY: number;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Sets drawable characters side by side, each with its accents stacked over its middle. */
export function setLine(characters: readonly string[]): Line {
  const glyphs: PlacedGlyph[] = [];
  let x = 0;
  for (const character of characters) {
    const [base, ...accents] = [...character].map(glyphOf);
    if (!base) continue;
    glyphs.push({ glyph: base, x, y: 0 });
    let top = base.ink.top;
    for (const accent of accents) {
      const isAbove = accent.ink.bottom < -CAP_HEIGHT / 2;
      const y = isAbove ? top - ACCENT_GAP - accent.ink.bottom : 0;
      glyphs.push({ glyph: accent, x: x + middleOf(base.ink).x - middleOf(accent.ink).x, y });
      top = Math.min(top, y + accent.ink.top);
    }
    x += base.advance;
  }
  return { glyphs, ink: inkOf(glyphs) };
}

/** A line as one SVG path. As it is outlines, a player's text needs no escaping. */
export function linePath(line: Line, at: Placement, fill: string): string {
  const steps = line.glyphs.flatMap(({ glyph, x: left, y: top }) => {
    const point = (x: number, y: number): string =>
      `${snap(at.x + (left + x) * at.scaleX)} ${snap(at.y + (top + y) * at.scaleY)}`;
    return glyph.outline.map((step) => {
      if (step.type === 'Z') return 'Z';
      const control = step.type === 'Q' ? `${point(step.x1, step.y1)} ` : '';
      return `${step.type}${control}${point(step.x, step.y)}`;
    });
  });
  return `<path fill="${fill}" d="${steps.join('')}"/>`;
}

/**
 * A letter in the middle of a square tile. Capitals are centred by their body, so that a row
 * keeps one baseline whatever tails and accents it has.
 */
export function letterPath(
  letter: string,
  centre: Point,
  { fontSize, tileSize, fill }: { fontSize: number; tileSize: number; fill: string },
): string {
  if (!canDraw(letter)) return '';
  const line = setLine([letter]);
  const { left, top, right, bottom } = line.ink;
  // This font's J hangs below the line, which on a tile looks like a slip.
  const isJ = letter === 'J';
  const squash = isJ ? CAP_HEIGHT / (bottom - top) : 1;
  const middle = middleOf(line.ink);
  const middleY = /^\p{Lu}/u.test(letter) && !isJ ? -CAP_HEIGHT / 2 : middle.y;
  const span = Math.max(right - left, 2 * (middleY - top), 2 * (bottom - middleY));
  const scaleX = Math.min(fontSize, (tileSize * MAX_SPAN) / span);
  const scaleY = scaleX * squash;
  const x = centre.x - middle.x * scaleX;
  return linePath(line, { x, y: centre.y - middleY * scaleY, scaleX, scaleY }, fill);
}

/** A symbol of the font, `size` pixels across. */
export function symbolPath(symbol: string, centre: Point, size: number, fill: string): string {
  const line = setLine([symbol]);
  const scale = size / (line.ink.right - line.ink.left);
  const middle = middleOf(line.ink);
  const x = centre.x - middle.x * scale;
  return linePath(line, { x, y: centre.y - middle.y * scale, scaleX: scale, scaleY: scale }, fill);
}

function inkOf(glyphs: readonly PlacedGlyph[]): Box {
  if (glyphs.length === 0) return { left: 0, top: 0, right: 0, bottom: 0 };
  return {
    left: Math.min(...glyphs.map(({ glyph, x }) => x + glyph.ink.left)),
    top: Math.min(...glyphs.map(({ glyph, y }) => y + glyph.ink.top)),
    right: Math.max(...glyphs.map(({ glyph, x }) => x + glyph.ink.right)),
    bottom: Math.max(...glyphs.map(({ glyph, y }) => y + glyph.ink.bottom)),
  };
}

function middleOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** Sixteenths are exact in resvg's floats, so a shape gives the same pixels wherever it stands. */
function snap(pixels: number): number {
  return Math.round(pixels * 16) / 16;
}
