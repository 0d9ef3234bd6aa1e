import { characters } from '../../core/letters.ts';
import { drawableText } from '../font.ts';
import { CAP_HEIGHT, outlineOf, outlineSvg, type Weight } from '../outline.ts';
import { THEME, TYPE } from '../theme.ts';
import { type Align, type Block, offset } from './layout.ts';

export interface TextStyle {
  readonly size?: number;
  readonly weight?: Weight;
  readonly colour?: string | undefined;
  /** Within the room that the text is given. */
  readonly align?: Align;
}

const LINE_HEIGHT = 1.25;
const SMALLEST_SHRINK = 0.85;
/** More than any picture has room for. */
const MAX_LENGTH = 160;
const ENDS_RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]\P{L}*$/u;
const RIGHT_TO_LEFT_MARK = '\u200F';

/** One line of anybody's text. Given too little room, it shrinks a little and then loses its end. */
export function text(content: string | number, style: TextStyle = {}): Block {
  const { size = TYPE.body, weight = 'bold', colour = THEME.text, align = 'start' } = style;
  const line = drawableText(String(content).slice(0, MAX_LENGTH));
  return {
    width: () => Math.ceil(outlineOf(line, weight).right * size),
    height: Math.round(size * LINE_HEIGHT),
    shrinks: true,
    draw(area) {
      const fitted = fit(line, weight, size, area.width);
      if (fitted.line === '') return '';
      const outline = outlineOf(fitted.line, weight);
      // The ink starts a little after the line does, and a centred line needs as much after it.
      const width = (outline.right + (align === 'centre' ? outline.left : 0)) * fitted.size;
      return outlineSvg(outline, {
        x: Math.round(area.x + offset(align, area.width - width)),
        y: Math.round(area.y + (area.height + CAP_HEIGHT * fitted.size) / 2),
        size: fitted.size,
        fill: colour,
      });
    },
  };
}

/** Small, muted text: a label, a unit or a subtitle. */
export function caption(content: string | number, style: TextStyle = {}): Block {
  return text(content, { size: TYPE.small, weight: 'medium', colour: THEME.muted, ...style });
}

function fit(
  line: string,
  weight: Weight,
  size: number,
  room: number,
): { line: string; size: number } {
  const fitting = Math.min(size, room / outlineOf(line, weight).right || 0);
  if (fitting >= size * SMALLEST_SHRINK) return { line, size: fitting };
  const smallest = size * SMALLEST_SHRINK;
  return { line: shorten(line, weight, room / smallest), size: smallest };
}

/** Cuts in proportion to the excess, so that the first attempt usually fits. */
function shorten(line: string, weight: Weight, ems: number): string {
  const ellipsis = outlineOf('…', weight).right;
  let kept = characters(line);
  let shown = line;
  for (
    let wide = outlineOf(shown, weight).right;
    wide > ems;
    wide = outlineOf(shown, weight).right
  ) {
    const share = (ems - ellipsis) / (shown === line ? wide : wide - ellipsis);
    kept = kept.slice(0, Math.max(0, Math.min(kept.length - 1, Math.floor(kept.length * share))));
    if (kept.length === 0) return '';
    const start = kept.join('').trimEnd();
    // The mark keeps the ellipsis at the end of a right-to-left name, which is on its left.
    shown = `${start}…${ENDS_RIGHT_TO_LEFT.test(start) ? RIGHT_TO_LEFT_MARK : ''}`;
  }
  return shown;
}
