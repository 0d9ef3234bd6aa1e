import { capitals } from '../../core/letters.ts';
import { type Area, inset, type Layer, plate } from '../drawing.ts';
import { type Block, fixed } from './layout.ts';
import { text } from './text.ts';

/** A person as pictures show them. */
export interface Portrait {
  /** Has only what the fonts can draw. */
  readonly name: string;
  /** A PNG. Without one, the face is the name's initial. */
  readonly avatar?: Uint8Array | undefined;
}

const INITIAL_FILLS = [
  '#5865f2',
  '#c2478f',
  '#12897e',
  '#c25a24',
  '#8552d6',
  '#2679c4',
  '#4d8531',
] as const;
const RING = { width: 3, gap: 2 };

/** A round avatar or initial, with a ring round it if that is given a colour. */
export function face(portrait: Portrait, size: number, ring?: string): Block {
  return fixed(size, size, (area) =>
    ring
      ? [
          ...likeness(portrait, inset(area, RING.width + RING.gap)),
          plate(area, size / 2, ring, RING.width),
        ]
      : likeness(portrait, area),
  );
}

function likeness({ name, avatar }: Portrait, area: Area): Layer[] {
  if (avatar) return [{ kind: 'photo', ...area, png: avatar }];
  const hash = [...name].reduce((total, sign) => total + (sign.codePointAt(0) ?? 0), 0);
  const fill = INITIAL_FILLS[hash % INITIAL_FILLS.length] ?? INITIAL_FILLS[0];
  const initial = capitals(name.match(/[\p{L}\p{N}]/u)?.[0] ?? '?');
  return [
    plate(area, area.width / 2, fill),
    ...text(initial, { size: Math.round(area.width * 0.48), align: 'centre' }).draw(area),
  ];
}
