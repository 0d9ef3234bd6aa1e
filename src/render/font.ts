import { characters, isLetter, PRINTABLE_ASCII } from '../core/letters.ts';
import { codePointsOf } from './glyphs.ts';
import { FONT_FILES, outlineOf } from './outline.ts';

// What the fonts can and cannot draw.

const MAX_ACCENTS = 3;

const INVISIBLE = /[\p{C}\p{Default_Ignorable_Code_Point}\uFFFC\uFFFD]/u;
const EMOJI = /[\p{Extended_Pictographic}\p{Variation_Selector}\p{Me}]/gu;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/gu;

/** Whether the fonts can draw one character, with its accents. */
export function canDraw(character: string): boolean {
  const signs = [...character];
  return (
    signs.length <= 1 + MAX_ACCENTS &&
    !/^\p{M}/u.test(character) &&
    !INVISIBLE.test(character) &&
    signs.every(hasGlyph)
  );
}

let codesInFonts: ReadonlySet<number> | undefined;

/** Shaping a sign to see whether it shows would take half a millisecond, and a grid has 1,600. */
function hasGlyph(sign: string): boolean {
  if (PRINTABLE_ASCII.test(sign)) return true;
  codesInFonts ??= new Set(FONT_FILES.flatMap(codePointsOf));
  return codesInFonts.has(sign.codePointAt(0) ?? 0);
}

/** The first letter in `text` that cannot be drawn on a tile. */
export function undrawableLetter(text: string): string | undefined {
  return [...new Set(characters(text))].find(
    (character) => isLetter(character) && !canDraw(character),
  );
}

/** Text as one line, without what the fonts lack. A letter may lose its accents. */
export function drawableText(text: string): string {
  const kept = PRINTABLE_ASCII.test(text)
    ? text
    : characters(text.replace(/\s/g, ' ')).map(drawablePart).join('');
  return kept.replace(/ +/g, ' ').trim();
}

function drawablePart(character: string): string {
  const [base = ''] = character;
  return [character, base].find(canDraw) ?? '';
}

/** The first of a person's names that is still recognisable without what the fonts lack. */
export function drawableName(candidates: readonly string[], fallback: string): string {
  for (const candidate of candidates) {
    const name = candidate.normalize('NFKC').trim();
    const drawn = drawableText(name.replace(EMOJI, ''));
    const kept = drawn.match(LETTER_OR_DIGIT)?.length ?? 0;
    const lost = (name.match(LETTER_OR_DIGIT)?.length ?? 0) - kept;
    if (kept >= Math.max(2, lost) || (drawn === name && outlineOf(drawn).right > 0)) return drawn;
  }
  return fallback;
}
