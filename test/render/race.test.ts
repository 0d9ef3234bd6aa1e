import { expect, test } from 'vitest';
import { fieldDrawing } from '../../src/render/race/field.ts';
import { markPaint, WIDTH } from '../../src/render/theme.ts';
import { platesOf } from './pixels.ts';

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
  return fieldDrawing({
    title: 'Word',
    subtitle: 'Solved',
    clock,
    length,
    colours: 'normal',
    runners,
  });
}

test.each([
  [0, 5],
  [2, 3],
  [8, 12],
  [9, 5],
  [28, 8],
  [58, 5],
  [100, 12],
])('%i players at %i letters each have a face and a row, and fit a phone', (players, length) => {
  const drawing = field(players, length);
  expect(drawing.layers.filter(({ kind }) => kind === 'photo')).toHaveLength(players);
  expect(platesOf(drawing, markPaint('present', 'normal').fill)).toHaveLength(players * length);
  expect(drawing.height).toBeLessThanOrEqual(1.4 * WIDTH);
});

test('a field too large for the picture makes it no taller', () => {
  expect(field(250).height).toBe(field(112).height);
});
