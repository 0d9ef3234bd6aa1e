import { capitals } from '../../core/letters.ts';
import { element } from '../markup.ts';
import { type Block, shape } from './layout.ts';
import { text } from './text.ts';

/** A person as pictures show them. */
export interface Portrait {
  /** Has only what the fonts can draw. */
  readonly name: string;
  /** A PNG. Without one, the face is the name's initial. */
  readonly avatar?: Uint8Array | undefined;
}

/** The id of the clip path that `picture` defines. */
export const ROUND = 'round';

const INITIAL_FILLS = ['#5865f2', '#c2478f', '#12897e', '#c25a24', '#8552d6', '#2679c4', '#4d8531'];
const RING = { width: 3, gap: 2 };

/** A round avatar or initial, with a ring round it if that is given a colour. */
export function face(portrait: Portrait, size: number, ring?: string): Block {
  return shape(size, size, () => faceSvg(portrait, size, ring));
}

function faceSvg({ name, avatar }: Portrait, size: number, ring: string | undefined): string {
  const inset = ring ? RING.width + RING.gap : 0;
  const area = { x: inset, y: inset, width: size - 2 * inset, height: size - 2 * inset };
  const centre = { cx: size / 2, cy: size / 2 };
  const hash = [...name].reduce((total, sign) => total + (sign.codePointAt(0) ?? 0), 0);
  const fill = INITIAL_FILLS[hash % INITIAL_FILLS.length];
  const initial = capitals(name.match(/[\p{L}\p{N}]/u)?.[0] ?? '?');
  const likeness = avatar
    ? element('image', {
        ...area,
        'clip-path': `url(#${ROUND})`,
        href: `data:image/png;base64,${Buffer.from(avatar).toString('base64')}`,
      })
    : element('circle', { ...centre, r: area.width / 2, fill }) +
      text(initial, { size: Math.round(area.width * 0.48), align: 'centre' }).draw(area);
  const outline = { r: (size - RING.width) / 2, stroke: ring, 'stroke-width': RING.width };
  const border = ring ? element('circle', { ...centre, ...outline, fill: 'none' }) : '';
  return likeness + border;
}
