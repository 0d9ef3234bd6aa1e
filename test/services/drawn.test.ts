import { expect, test } from 'vitest';
import { drawPicture } from '../../src/render/pictures.ts';
import { drawOnce } from '../../src/services/worker/drawn.ts';
import { solidPng } from '../render/pixels.ts';

const podium = (avatar, score = '6 points') => ({
  title: 'Champions',
  subtitle: 'Wordle',
  players: [{ portrait: { name: 'Ann', avatar }, place: 1, score }],
});

test('an equal view is not drawn again, and one with another score or face is', () => {
  const first = drawOnce('podium', podium(solidPng(8)));
  expect(drawOnce('podium', podium(solidPng(8)))).toBe(first);
  for (const view of [podium(solidPng(8), '7 points'), podium(solidPng(9))]) {
    const png = drawOnce('podium', view);
    expect(png).not.toBe(first);
    expect(png.equals(drawPicture('podium', view))).toBe(true);
  }
});
