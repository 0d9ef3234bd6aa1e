import type { Cell, Outline } from '../../core/dailies/index.ts';
import { element } from '../markup.ts';
import { THEME } from '../theme.ts';

const DISC = 'M0-1a1 1 0 0 1 0 2a1 1 0 0 1 0-2z';

/** Each path is 2 across, around the origin. */
const PATHS: Record<Outline, string> = {
  tick: 'M-1 .1l.32-.32.4.42L.68-.8 1-.48-.28.85z',
  cross: 'M-.6-.9L0-.3.6-.9.9-.6.3 0 .9.6.6.9 0 .3-.6.9-.9.6-.3 0-.9-.6z',
  plus: 'M-.2-.8h.4v.6h.6v.4h-.6v.6h-.4v-.6h-.6v-.4h.6z',
  arrow: 'M0-1L.8-.1H.28V.95h-.56V-.1H-.8z',
  moon: DISC,
  heart: 'M0 .95C-1.6-.1-.8-1.4 0-.5.8-1.4 1.6-.1 0 .95z',
  cup: 'M-.55-.9h1.1v.15H1Q1 0 .42.08.3.25.13.3v.35H.5v.3h-1v-.3h.37V.3Q-.3.25-.42.08-1 0-1-.75h.45z',
  flame: 'M0-1C.1-.5.75-.3.75.3a.75.7 0 0 1-1.5 0q0-.35.27-.57.07.2.2.27Q-.3-.65 0-1z',
  fish: 'M-1 0Q-.3-1 .5-.15L1-.55v1.1L.5.15Q-.3 1-1 0z',
  cat: 'M-.85-.95l.55.45h.6l.55-.45.1 1.1a.95.75 0 0 1-1.9 0z',
  diamond: 'M0-1L1 0 0 1-1 0z',
  triangle: 'M0-.9L1 .85h-2z',
  pentagon: 'M0 1L1 .27.62-.9H-.62L-1 .27z',
  hexagon: 'M0-1L.87-.5v1L0 1-.87.5v-1z',
  ring: `${DISC}M0-.5a.5.5 0 0 0 0 1a.5.5 0 0 0 0-1z`,
};

export function isOutline(shape: Cell['shape']): shape is Outline {
  return shape in PATHS;
}

/** The drawing that stands in for an emoji. `amount` turns an arrow, and lights a moon. */
export function emojiSvg(outline: Outline, fill: string, size: number, amount = 0): string {
  const turn = outline === 'arrow' ? amount * 45 : 0;
  const transform = `translate(${size / 2} ${size / 2}) scale(${size * 0.46}) rotate(${turn})`;
  const path = (d: string, paint: string): string => element('path', { d, fill: paint, transform });
  if (outline !== 'moon') return path(PATHS[outline], fill);
  const edge = `a${Math.abs(amount - 2) / 2} 1 0 0 ${Number(amount > 2)} 0-2z`;
  return path(DISC, THEME.slate) + (amount > 0 ? path(`M0-1a1 1 0 0 1 0 2${edge}`, fill) : '');
}
