import { expect, test } from 'vitest';
import { dayDrawing } from '../../src/render/day/index.ts';
import { THEME } from '../../src/render/theme.ts';
import { platesOf } from './pixels.ts';

function puzzle(winners, players) {
  const scores = Array.from({ length: Math.max(winners, Math.min(players, 6)) }, (_, index) => ({
    portrait: { name: `p${index}` },
    score: '3/6',
    won: true,
    crown: index < winners,
    isChanged: false,
    grid: [],
  }));
  const distribution = [{ label: '3', count: players }];
  return { game: 'Game', title: 'Game 1', summary: '', players, scores, distribution };
}

test.each([
  ['a crowd', [puzzle(23, 40)]],
  ['lines', [puzzle(7, 40), ...Array(4).fill(puzzle(6, 30))]],
  ['half lines', [puzzle(1, 40), ...Array(12).fill(puzzle(3, 4))]],
])('every winner has a face with a gold ring, also among %s', (_, puzzles) => {
  const words = { title: '', subtitle: '', absence: '', changedNote: '' };
  const drawing = dayDrawing({ ...words, streak: 0, puzzles, colours: 'normal' });
  const rings = platesOf(drawing, THEME.gold).filter(({ rim }) => rim);
  expect(rings).toHaveLength(
    puzzles.flatMap(({ scores }) => scores.filter(({ crown }) => crown)).length,
  );
});
