import { element } from '../markup.ts';
import { THEME } from '../theme.ts';
import { type Block, shape } from './layout.ts';

/** Each is drawn in a square of 24. */
const ICONS = {
  crown: 'M2 6.5l5.5 5L12 4l4.5 7.5 5.5-5L20 19H4z',
  flame:
    'M12 2c1 4.5 7.5 7 7.5 13a7.5 7 0 0 1-15 0c0-2.5 1.3-4.3 2.7-5.7.5 1.5 1.2 2.2 2 2.7C9 8 10 4.5 12 2z',
  pencil: 'M3 21l1.2-5.2L16.5 3.5l4 4L8.2 19.8z',
  up: 'M12 6l8 12H4z',
  down: 'M12 18L4 6h16z',
} as const;

export function icon(name: keyof typeof ICONS, size: number, colour: string = THEME.gold): Block {
  const path = element('path', {
    d: ICONS[name],
    fill: colour,
    stroke: colour,
    'stroke-width': 1.5,
    'stroke-linejoin': 'round',
    transform: `scale(${size / 24})`,
  });
  return shape(size, size, () => path);
}
