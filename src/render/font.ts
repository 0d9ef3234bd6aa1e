import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Font, PathCommand } from 'opentype.js';
import { characters, isLetter } from '../core/letters.ts';

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Measured in ems from the start of the baseline, with y pointing down. */
export interface Glyph {
  readonly outline: readonly PathCommand[];
  readonly ink: Box;
  readonly advance: number;
}

const FONT_FILE = 'dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf';
const GLYPHS_KEPT = 1000;
const MAX_ACCENTS = 3;

const INVISIBLE = /[\p{C}\p{Default_Ignorable_Code_Point}\uFFFC\uFFFD]/u;
const EMOJI = /[\p{Extended_Pictographic}\p{Variation_Selector}\p{Me}]/gu;
/** The font has these scripts, but they need joining, stacking or right-to-left order. */
const NEEDS_SHAPING = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Nko}\p{Script=Lao}\u0640]/u;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/gu;

const require = createRequire(import.meta.url);
const glyphs = new Map<string, Glyph>();
let loaded: Font | undefined;

/** The first letter in `text` that cannot be drawn on a tile. */
export function undrawableLetter(text: string): string | undefined {
  return characters(text).find((character) => isLetter(character) && !canDraw(character));
}

/** The first of a person's names that is still recognisable without what the font lacks. */
export function drawableName(candidates: readonly string[], fallback: string): string {
  for (const candidate of candidates) {
    const name = candidate.normalize('NFKC').trim();
    const drawn = drawableCharacters(name.replace(EMOJI, '')).join('');
    const kept = drawn.match(LETTER_OR_DIGIT)?.length ?? 0;
    const lost = (name.match(LETTER_OR_DIGIT)?.length ?? 0) - kept;
    const isWhole = drawn !== '' && drawn === name;
    if (isWhole || kept > Math.max(1, lost)) return drawn;
  }
  return fallback;
}

/** What can be drawn of a line of text, one character with its accents an item. */
export function drawableCharacters(text: string): string[] {
  const drawable = characters(text.replace(/\s/g, ' '))
    .map((character) => (canDraw(character) ? character : ([...character][0] ?? '')))
    .filter((character) => canDraw(character) && !NEEDS_SHAPING.test(character));
  return characters(drawable.join('').replace(/ +/g, ' ').trim());
}

export function canDraw(character: string): boolean {
  const signs = [...character];
  return (
    signs.length <= 1 + MAX_ACCENTS &&
    !/^\p{M}/u.test(character) &&
    !INVISIBLE.test(character) &&
    signs.every((sign) => font().charToGlyphIndex(sign) > 0)
  );
}

/** The glyph of one code point that the font has. */
export function glyphOf(sign: string): Glyph {
  const known = glyphs.get(sign);
  if (known) return known;
  if (glyphs.size >= GLYPHS_KEPT) {
    // opentype.js keeps each glyph it has read, 60 MB for them all, so the font goes too.
    glyphs.clear();
    loaded = undefined;
  }
  const source = font().charToGlyph(sign);
  const path = source.getPath(0, 0, 1);
  const { x1, y1, x2, y2 } = path.getBoundingBox();
  const glyph = {
    outline: path.commands,
    ink: { left: x1, top: y1, right: x2, bottom: y2 },
    advance: (source.advanceWidth ?? 0) / font().unitsPerEm,
  };
  glyphs.set(sign, glyph);
  return glyph;
}

function font(): Font {
  if (!loaded) {
    const { parse }: typeof import('opentype.js') = require('opentype.js');
    loaded = parse(readFileSync(require.resolve(FONT_FILE)), { lowMemory: true });
  }
  return loaded;
}
