import { characters } from '../../core/letters.ts';
import { drawableText } from '../font.ts';
import { CAP_HEIGHT, type Weight } from '../outline.ts';
import { THEME, TYPE } from '../theme.ts';
import { type Line, typeset } from '../typesetting.ts';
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
  let line: Line | undefined;
  const whole = (): Line =>
    (line ??= typeset(drawableText(String(content).slice(0, MAX_LENGTH)), weight));
  return {
    width: () => Math.ceil(whole().right * size),
    height: Math.round(size * LINE_HEIGHT),
    shrinks: true,
    draw(area) {
      const fitted = fit(whole(), weight, size, area.width);
      const { text: shown, left, right } = fitted.line;
      if (shown === '') return [];
      // The ink starts a little after the line does, and a centred line needs as much after it.
      const width = (right + (align === 'centre' ? left : 0)) * fitted.size;
      const x = Math.round(area.x + offset(align, area.width - width));
      const y = Math.round(area.y + (area.height + CAP_HEIGHT * fitted.size) / 2);
      return [{ kind: 'lettering', line: fitted.line, size: fitted.size, x, y, colour }];
    },
  };
}

/** Small, muted text: a label, a unit or a subtitle. */
export function caption(content: string | number, style: TextStyle = {}): Block {
  return text(content, { size: TYPE.small, weight: 'medium', colour: THEME.muted, ...style });
}

/** It shrinks by whole pixels, as each size of a letter has to be drawn anew. */
function fit(line: Line, weight: Weight, size: number, room: number): { line: Line; size: number } {
  if (line.right * size <= room) return { line, size };
  const fitting = Math.floor(room / line.right);
  const smallest = Math.max(1, Math.floor(size * SMALLEST_SHRINK));
  if (fitting >= smallest) return { line, size: fitting };
  return { line: shorten(line, weight, room / smallest), size: smallest };
}

/** Cuts in proportion to the excess, so that the first attempt usually fits. */
function shorten(line: Line, weight: Weight, ems: number): Line {
  const ellipsis = typeset('…', weight).right;
  let kept = characters(line.text);
  let shown = line;
  while (shown.right > ems) {
    const share = (ems - ellipsis) / (shown === line ? shown.right : shown.right - ellipsis);
    kept = kept.slice(0, Math.max(0, Math.min(kept.length - 1, Math.floor(kept.length * share))));
    if (kept.length === 0) return typeset('', weight);
    const start = kept.join('').trimEnd();
    // The mark keeps the ellipsis at the end of a right-to-left name, which is on its left.
    shown = typeset(`${start}…${ENDS_RIGHT_TO_LEFT.test(start) ? RIGHT_TO_LEFT_MARK : ''}`, weight);
  }
  return shown;
}
