import { element } from '../markup.ts';
import { INNER_WIDTH, SPACE, THEME } from '../theme.ts';
import { type Block, shape } from '../toolkit/index.ts';

/** All run from January to December. A higher value is drawn higher. */
export type Chart =
  | { readonly kind: 'span'; readonly from: number; readonly to: number }
  | { readonly kind: 'bars' | 'line'; readonly values: Values; readonly marked: number };

type Values = readonly (number | null)[];

const WIDTH = INNER_WIDTH - 2 * SPACE.medium;
const HEIGHT = 64;
const TRACK = 22;
const DOT = 8;

export function chart(view: Chart, colour: string): Block {
  if (view.kind === 'span') return span(view.from, view.to, colour);
  const draw = view.kind === 'bars' ? bars : line;
  return shape(WIDTH, HEIGHT, () => draw(scaled(view.values), view.marked, colour));
}

/** `from` and `to` are fractions of the year. */
function span(from: number, to: number, colour: string): Block {
  const track = { height: TRACK, rx: 7 };
  return shape(
    WIDTH,
    TRACK,
    () =>
      element('rect', { ...track, width: WIDTH, fill: THEME.backdrop }) +
      element('rect', { ...track, x: from * WIDTH, width: (to - from) * WIDTH, fill: colour }),
  );
}

function bars(heights: Values, marked: number, colour: string): string {
  const pitch = WIDTH / heights.length;
  const bar = (index: number, width: number, fill: string): string => {
    const height = HEIGHT * (0.15 + 0.85 * (heights[index] ?? 0));
    const x = (index + 0.5) * pitch - width / 2;
    return element('rect', { x, y: HEIGHT - height, width, height, rx: width / 6, fill });
  };
  const width = pitch > DOT ? pitch - DOT : pitch;
  const plain = heights.map((height, index) =>
    height === null ? '' : bar(index, width, THEME.key),
  );
  return plain.join('') + bar(marked, Math.max(6, width), colour);
}

/** In colour from the marked value on. */
function line(heights: Values, marked: number, colour: string): string {
  const points = heights.flatMap((height, index) => {
    const cx = Math.min(WIDTH - DOT, Math.max(DOT, ((index + 0.5) * WIDTH) / heights.length));
    return height === null ? [] : { index, cx, cy: HEIGHT - DOT - height * (HEIGHT - 2 * DOT) };
  });
  const through = (stops: typeof points, stroke: string): string =>
    element('polyline', {
      points: stops.map(({ cx, cy }) => `${cx},${cy}`).join(' '),
      fill: 'none',
      stroke,
      'stroke-width': 5,
      'stroke-linejoin': 'round',
      'stroke-linecap': 'round',
    });
  const climb = points.filter(({ index }) => index >= marked);
  const ends = climb
    .filter((point) => point === climb[0] || point === climb.at(-1))
    .map(({ cx, cy }) => element('circle', { cx, cy, r: DOT, fill: colour }));
  return through(points, THEME.key) + through(climb, colour) + ends.join('');
}

/** From 0 for the lowest to 1 for the highest. */
function scaled(values: Values): Values {
  const known = values.filter((value) => value !== null);
  const [lowest, highest] = [Math.min(...known), Math.max(...known)];
  return values.map((value) => {
    if (value === null) return null;
    return highest === lowest ? 1 : (value - lowest) / (highest - lowest);
  });
}
