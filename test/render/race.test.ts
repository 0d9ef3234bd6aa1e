import { expect, test } from 'vitest';
import { fieldSvg } from '../../src/render/race/field.ts';
import { markPaint, WIDTH } from '../../src/render/theme.ts';

function field(players, length = 5) {
  const runners = Array.from({ length: players }, (_, seat) => ({
    portrait: { name: `<Player & ${seat}>`, avatar: Uint8Array.of(seat) },
    rows: [Array(length).fill('present')],
    state: 'playing',
    place: null,
    note: '',
    seat,
  }));
  const clock = { text: '1:00', fraction: 0.5 };
  return fieldSvg({ title: 'Word', subtitle: 'Solved', clock, length, colours: 'normal', runners });
}

const copies = (svg, text) => svg.split(text).length - 1;

test.each([
  [0, 5],
  [2, 3],
  [8, 12],
  [9, 5],
  [28, 8],
  [58, 5],
  [100, 12],
])('%i players at %i letters each have a face and a row, and fit a phone', (players, length) => {
  const svg = field(players, length);
  expect(copies(svg, '<image')).toBe(players);
  expect(copies(svg, markPaint('present', 'normal').fill)).toBe(players * length);
  expect(Number(/height="(\d+)"/.exec(svg)[1])).toBeLessThanOrEqual(1.4 * WIDTH);
});

test('a field too large for the picture makes it no taller', () => {
  const heightOf = (players) => /height="(\d+)"/.exec(field(players))[1];
  expect(heightOf(250)).toBe(heightOf(112));
});
