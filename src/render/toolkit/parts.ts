import { plate } from '../drawing.ts';
import { SPACE, THEME, TYPE } from '../theme.ts';
import { face, type Portrait } from './face.ts';
import { type Block, box, grow, row, space, stack } from './layout.ts';
import { caption, text } from './text.ts';

interface Header {
  readonly title: string;
  readonly subtitle?: string | undefined;
  /** Whose face goes before the title. */
  readonly portrait?: Portrait | undefined;
  /** Goes at the right. */
  readonly aside?: Block | false | undefined;
}

/** The top of a picture. */
export function header({ title, subtitle, portrait, aside }: Header): Block {
  const lines = stack([
    text(title, { size: TYPE.title }),
    subtitle ? caption(subtitle, { size: TYPE.body }) : undefined,
  ]);
  return row([portrait && face(portrait, 80), grow(lines), aside], { gap: SPACE.medium });
}

export function panel(child: Block, style: Parameters<typeof box>[1] = {}): Block {
  return box(child, { fill: THEME.panel, padding: SPACE.medium, ...style });
}

/** A large number over its label. Several go well in `columns`. */
export function figure(value: string | number, label: string): Block {
  const lines = [
    text(value, { size: TYPE.figure, align: 'centre' }),
    caption(label, { align: 'centre' }),
  ];
  return panel(stack(lines), { padding: [12, SPACE.small] });
}

/** A few words on a rounded background. */
export function pill(label: string): Block {
  const words = text(label, { size: TYPE.small, align: 'centre' });
  return box(words, { fill: THEME.slate, padding: [5, 14], radius: 19 });
}

/** A bar filled from the left, `fraction` of the way. In a row it takes the spare width. */
export function bar(
  fraction: number,
  { height = 28, fill = THEME.key, track = THEME.panel }: BarStyle = {},
): Block {
  const radius = Math.min(8, height / 2);
  return grow({
    width: () => 0,
    height,
    draw(area) {
      const whole = plate(area, radius, track);
      const width = Math.max(2 * radius, area.width * Math.min(1, fraction));
      return fraction > 0 ? [whole, plate({ ...area, width }, radius, fill)] : [whole];
    },
  });
}

interface BarStyle {
  readonly height?: number;
  readonly fill?: string;
  readonly track?: string;
}

/** One bar, divided in proportion. */
export function shares(parts: readonly (readonly [amount: number, fill: string])[]): Block {
  const pieces = parts.map(
    ([amount, fill]) => amount > 0 && grow(box(space(0), { height: 18, radius: 7, fill }), amount),
  );
  return row(pieces, { gap: SPACE.tight });
}
