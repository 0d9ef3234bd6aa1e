import type { Cell, CellColour, Meaning } from '../../core/dailies/index.ts';
import type { Colours, Mark } from '../../core/wordle/scoring.ts';
import { element } from '../markup.ts';
import { markPaint, THEME } from '../theme.ts';
import { shapeOn } from '../tile-face.ts';
import { type Block, box, shape, space, text, tile } from '../toolkit/index.ts';
import { emojiSvg, isOutline } from './outlines.ts';

const LIGHT_YELLOW = '#f5d547';
const FILLS: Record<CellColour, string> = {
  green: markPaint('correct', 'normal').fill,
  yellow: LIGHT_YELLOW,
  grey: markPaint('absent', 'normal').fill,
  orange: '#e8621c',
  red: '#d93a45',
  blue: '#3b82e0',
  purple: '#9b59d0',
  brown: '#96623c',
  white: '#dfe4ee',
};

const LIGHT_BLUE = '#8fcdf7';
/** No red against green, and groups and distances differ in lightness as well as hue. */
const CONTRAST_FILLS: Partial<Record<Meaning, string>> = {
  correct: markPaint('correct', 'contrast').fill,
  present: markPaint('present', 'contrast').fill,
  absent: THEME.slate,
  wrong: THEME.slate,
  skipped: THEME.slate,
  yellow: LIGHT_YELLOW,
  green: markPaint('correct', 'contrast').fill,
  blue: LIGHT_BLUE,
  purple: '#5a3fc0',
  spangram: LIGHT_YELLOW,
  hot: '#2456c9',
  warm: markPaint('present', 'contrast').fill,
  mild: LIGHT_BLUE,
  cold: FILLS.white,
  red: '#8c1d40',
  orange: '#f2a65a',
};
const LIGHT_FILLS = [FILLS.white, LIGHT_YELLOW, LIGHT_BLUE];

// Each path is 2 across, around the origin.
const DIAMOND = 'M0-1.1L1.1 0 0 1.1-1.1 0z';
const SQUARE = 'M-.85-.85h1.7v1.7h-1.7z';
const DASH = 'M-1-.25h2v.5h-2z';
const STAR = 'M0-1L.29-.36 1-.28.47.2.62.9 0 .55-.62.9-.47.2-1-.28-.29-.36z';
const BULB = 'M0-1a.68.68 0 0 1 .42 1.21.3.3 0 0 0-.1.24h-.64a.3.3 0 0 0-.1-.24A.68.68 0 0 1 0-1z';
const BULB_BASE = 'M-.3.57h.6v.2a.23.23 0 0 1-.23.23h-.14a.23.23 0 0 1-.23-.23z';

/** Each meaning's sign: the disc, triangle or cross of one of Wordle's marks, or one of its own. */
const MARK_SIGNS: Partial<Record<Meaning, Mark>> = {
  correct: 'correct',
  present: 'present',
  absent: 'absent',
  wrong: 'absent',
  yellow: 'correct',
  green: 'present',
  warm: 'present',
  cold: 'absent',
  red: 'absent',
};
const OWN_SIGNS: Partial<Record<Meaning, string>> = {
  skipped: DASH,
  blue: SQUARE,
  purple: DIAMOND,
  spangram: DIAMOND,
  hot: DIAMOND,
  mild: DASH,
  orange: STAR,
  brown: BULB,
  white: DASH,
};

/** One cell of a game's grid: in the game's own colours, or in a form for the colour-blind. */
export function cellBlock(cell: Cell, size: number, colours: Colours): Block {
  if (cell.shape === 'gap') return space(size, size);
  if (cell.shape === 'star') return shape(size, size, () => sign(STAR, THEME.gold, size, 0.95));
  if (cell.shape === 'bulb') {
    return shape(
      size,
      size,
      () => sign(BULB, '#fff3c2', size, 0.9) + sign(BULB_BASE, THEME.muted, size, 0.9),
    );
  }
  if (cell.shape === 'label') {
    const words = text(cell.text ?? '', { size: Math.round(size * 0.62) });
    return box(words, { height: size, padding: [0, Math.round(size / 6)] });
  }
  if (isOutline(cell.shape)) {
    const { shape: outline, amount, colour } = cell;
    return shape(size, size, () => emojiSvg(outline, FILLS[colour], size, amount));
  }
  if (cell.meaning === 'unused') return tile({ size, border: THEME.slate });
  if (cell.text) return tile({ size, fill: fillOf(cell, colours), letter: cell.text });
  return shape(size, size, () => colouredCell(cell, size, colours));
}

function colouredCell(cell: Cell, size: number, colours: Colours): string {
  const fill = fillOf(cell, colours);
  const radius = cell.shape === 'circle' ? size / 2 : Math.round(size / 6);
  const body = element('rect', { width: size, height: size, rx: radius, fill });
  if (!hasSign(cell, colours)) return body;
  const mark = MARK_SIGNS[cell.meaning];
  const ownSign = OWN_SIGNS[cell.meaning];
  const ink = LIGHT_FILLS.includes(fill) ? THEME.backdrop : THEME.text;
  const markSign = shapeOn({ width: size, height: size, shape: mark && { mark, fill: ink } });
  return body + markSign + (ownSign ? sign(ownSign, ink, size, 0.46) : '');
}

/** A path in the middle of a cell, `share` of its size across. */
function sign(d: string, fill: string, size: number, share: number): string {
  const transform = `translate(${size / 2} ${size / 2}) scale(${(size * share) / 2})`;
  return element('path', { d, fill, transform });
}

function fillOf({ meaning, colour }: Cell, colours: Colours): string {
  if (colours !== 'normal') return CONTRAST_FILLS[meaning] ?? FILLS[colour];
  // Wordle's yellow is the darker one of the bot's own boards.
  const isWordleYellow = meaning === 'present' && colour === 'yellow';
  return isWordleYellow ? markPaint(meaning, colours).fill : FILLS[colour];
}

/** Two colours and grey can be told apart without signs. A game with more needs them. */
function hasSign({ meaning }: Cell, colours: Colours): boolean {
  return colours === 'shapes' || (colours === 'contrast' && MARK_SIGNS[meaning] !== meaning);
}
