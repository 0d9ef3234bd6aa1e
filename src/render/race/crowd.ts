import { INNER_WIDTH, THEME, TYPE } from '../theme.ts';
import {
  type Block,
  caption,
  columns,
  face,
  type Portrait,
  sizeToFit,
  stack,
  text,
} from '../toolkit/index.ts';

/** The first that has room for everyone is used. Only the wider cells have room for a name. */
const LAYOUTS = [
  { most: 10, count: 5, face: 72, gap: 12, hasNames: true },
  { most: 24, count: 6, face: 48, gap: 8, hasNames: true },
  { most: 54, count: 9, face: 48, gap: 8, hasNames: false },
];
const DENSEST = { most: 108, count: 12, face: 38, gap: 9, hasNames: false };

/** Nobody after this many has a face in a picture, so their avatars need not be fetched. */
export const MOST_FACES = DENSEST.most + 4;

interface Trimmings {
  readonly ring?: string | undefined;
  readonly below?: Block;
}

/** Many faces, as large as their number allows. Those who do not fit are counted in the last cell. */
export function crowd<Member extends { readonly portrait: Portrait }>(
  members: readonly Member[],
  trimmings: (member: Member, width: number) => Trimmings = () => ({}),
): Block {
  const layout = LAYOUTS.find(({ most }) => members.length <= most) ?? DENSEST;
  const { count, gap, most } = layout;
  const shown = members.length > most ? members.slice(0, most - 1) : members;
  const width = Math.min(sizeToFit(INNER_WIDTH, count, gap), 1.5 * layout.face);
  const cells = shown.map((member) => {
    const { ring, below } = trimmings(member, width);
    const name = layout.hasNames && caption(member.portrait.name, { colour: THEME.text });
    return stack([face(member.portrait, layout.face, ring), below, name], {
      gap: 2,
      align: 'centre',
    });
  });
  const left = members.length - shown.length;
  const rest = left > 0 && text(`+${left}`, { size: TYPE.small, align: 'centre' });
  return columns([...cells, rest], { count, gap, justify: 'centre' });
}
