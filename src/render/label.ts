import { stamp } from './parts.ts';
import type { Stamp } from './sprite.ts';
import { THEME } from './theme.ts';
import { type Align, offset } from './toolkit/layout.ts';
import { text } from './toolkit/text.ts';

interface LabelStyle {
  /** The left end, middle or right end, as `align` says. */
  readonly x: number;
  /** The middle of the capitals. */
  readonly y: number;
  readonly size: number;
  readonly maxWidth: number;
  readonly align?: Align;
  readonly colour?: string;
}

/** One line of text as a sprite. It first shrinks and then loses its end to fit. */
export function label(content: string, style: LabelStyle): Stamp {
  const { size, colour = THEME.text, align = 'start' } = style;
  const line = text(content, { size, colour, align });
  const width = Math.max(1, Math.min(line.width(), Math.floor(style.maxWidth)));
  const { height } = line;
  const x = Math.round(style.x) - offset(align, width);
  const area = { x, y: style.y - height / 2, width, height };
  return stamp(`label ${size} ${align} ${colour} ${content}`, area, () => line);
}
