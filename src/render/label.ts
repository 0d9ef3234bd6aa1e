import { drawableCharacters } from './font.ts';
import { CAP_HEIGHT, type Line, linePath, setLine } from './lettering.ts';
import { cachedSprite, type Stamp } from './sprite.ts';
import { THEME } from './theme.ts';

/** The font is very wide. This is the proportion of its own condensed cut. */
const CONDENSE = 0.9;
const SMALLEST_SHRINK = 0.8;
/** More than any picture has room for. */
const MAX_CHARACTERS = 200;
/** In ems. A pile of accents is cropped before it reaches the next line. */
const MAX_ASCENT = 1.1;
const MAX_DESCENT = 0.3;
const ANCHORS = { left: 0, centre: 0.5, right: 1 } as const;

interface LabelStyle {
  /** The left end, middle or right end, as `align` says. */
  readonly x: number;
  /** The middle of the capitals. */
  readonly y: number;
  readonly size: number;
  readonly maxWidth: number;
  readonly align?: keyof typeof ANCHORS;
  readonly colour?: string;
  /** The colour behind the label. */
  readonly on?: string;
}

/** One line of text, which first shrinks and then loses its end to fit. */
export function label(text: string, style: LabelStyle): Stamp {
  const { align = 'left', colour = THEME.text, on = THEME.backdrop } = style;
  const { shown, line, size } = fit(text, style.size, style.maxWidth);
  const baseline = Math.ceil(Math.min(-line.ink.top, MAX_ASCENT) * size);
  const width = Math.max(1, Math.ceil(widthOf(line) * size));
  const height = Math.max(1, baseline + Math.ceil(Math.min(line.ink.bottom, MAX_DESCENT) * size));
  const sprite = cachedSprite(`label ${size} ${colour} ${on} ${shown}`, width, height, () => {
    const scaleX = size * CONDENSE;
    const at = { x: -line.ink.left * scaleX, y: baseline, scaleX, scaleY: size };
    return `<rect width="${width}" height="${height}" fill="${on}"/>${linePath(line, at, colour)}`;
  });
  return {
    sprite,
    x: Math.round(style.x - width * ANCHORS[align]),
    y: Math.round(style.y + (CAP_HEIGHT * size) / 2) - baseline,
  };
}

function fit(
  text: string,
  fullSize: number,
  maxWidth: number,
): { shown: string; line: Line; size: number } {
  const characters = drawableCharacters(text).slice(0, MAX_CHARACTERS);
  let line = setLine(characters);
  let shown = characters.join('');
  const fittingSize = Math.min(fullSize, Math.floor(maxWidth / widthOf(line)));
  const size = Math.max(fittingSize, Math.ceil(fullSize * SMALLEST_SHRINK));
  while (widthOf(line) * size > maxWidth && characters.pop()) {
    if (characters.at(-1) === ' ') continue;
    line = setLine([...characters, '…']);
    shown = `${characters.join('')}…`;
  }
  return { shown, line, size };
}

function widthOf({ ink }: Line): number {
  return (ink.right - ink.left) * CONDENSE;
}
