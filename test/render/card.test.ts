import { describe, expect, it } from 'vitest';
import { BUILT_IN, gridOf } from '../../src/core/dailies/index.ts';
import { MESSAGES } from '../../src/i18n/messages.ts';
import { scoreFigure } from '../../src/i18n/scores.ts';
import { cellBlock } from '../../src/render/card/cell.ts';
import { cardDrawing } from '../../src/render/card/index.ts';
import { markPaint, THEME } from '../../src/render/theme.ts';
import { toPng } from '../../src/render/to-png.ts';
import { readCases, readResults } from '../core/dailies/cases.ts';
import { area, decode, extent, isNot, svgOf, textsOf } from './pixels.ts';

const RESULTS = [...readCases('games'), ...readCases('more-games'), ...readCases('shares')].flatMap(
  ({ text }) => readResults(text).results ?? [],
);
const WITH_GRID = [
  ...new Set(
    RESULTS.filter((result) =>
      gridOf(result)
        .flat()
        .some(({ text, emoji }) => !text && !emoji),
    ).map(({ game }) => game),
  ),
];

const shown = (result) => ({
  title: result.game.name,
  score: scoreFigure(MESSAGES.en, result),
  unit: 'Score',
  notes: [],
  won: result.won,
  isTime: result.game.scoring.unit === 'seconds',
  grid: gridOf(result),
});
const drawingOf = (results, { name = 'Ann', colours = 'normal' } = {}) =>
  cardDrawing({ portrait: { name }, subtitle: 'Today', results: results.map(shown), colours });
const drawingOfText = (text, options) => drawingOf(readResults(text).results, options);

describe('a card', () => {
  it('shows every sample score in full, alone and beside another', () => {
    for (const result of RESULTS) {
      const figure = shown(result).score;
      expect(textsOf(drawingOf([result])), result.game.id).toContain(figure);
      expect(textsOf(drawingOf([result, RESULTS[0]])), result.game.id).toContain(figure);
    }
  });

  it('keeps a name as text', () => {
    const drawing = drawingOf([RESULTS[0]], { name: '<g>&"' });
    expect(textsOf(drawing)).toContain('<g>&"');
  });

  it("uses the game's colours, or the player's", () => {
    const sutom = '#SUTOM #900 1/6\n🟥🟥🟥🟥🟥🟥';
    const orange = markPaint('correct', 'contrast').fill;
    const [own, contrast] = ['normal', 'contrast'].map((colours) =>
      toPng(drawingOfText(sutom, { colours })),
    );
    expect(area(own, '#d93a45')).toBeGreaterThan(10_000);
    expect(area(contrast, orange)).toBeGreaterThan(10_000);
    expect(area(contrast, '#d93a45')).toBe(0);
  });

  it.each([
    ['long', `🌎 Oct 3, 2026 🌍\n${'🟧'.repeat(195)}🟩 = 196`],
    ['wide', `#SUTOM #900 2/6\n${'🟦'.repeat(30)}\n${'🟥'.repeat(30)}`],
  ])('fits a very %s grid inside its margins', (_, text) => {
    const image = decode(toPng(drawingOfText(text)));
    const drawn = extent(image, isNot(THEME.backdrop));
    expect(image.height).toBeLessThan(640);
    expect([drawn.left, image.width - drawn.right]).toEqual([24, 24]);
  });
});

it('draws every emoji of a grid differently, and names it for alt text', () => {
  const emoji = [...'🦑🐟🏮🫧🐈🥚🤔📌🌈⚡💎🔷✅❌🏆🔥⬆⬇🌑🌓🌕💚'];
  const cells = gridOf({
    game: BUILT_IN.get('krillion'),
    detail: { grid: '', emoji: emoji.join(',') },
  }).flat();
  const drawn = cells.map((cell) =>
    cellBlock(cell, 40, 'normal').draw({ x: 0, y: 0, width: 40, height: 40 }),
  );
  expect(cells.map((cell) => cell.emoji)).toEqual(emoji);
  expect(new Set(drawn).size).toBe(emoji.length);
});

it.each(WITH_GRID)("the cells of $id can be told apart without colour, in 'shapes'", (game) => {
  const cells = RESULTS.filter((result) => result.game === game)
    .flatMap((result) => gridOf(result).flat())
    .filter(({ text, shape, meaning }) => !text && shape !== 'gap' && meaning !== 'symbol');
  const outline = (cell) =>
    svgOf(cellBlock(cell, 40, 'shapes').draw({ x: 0, y: 0, width: 40, height: 40 })).replace(
      / fill="[^"]*"/g,
      '',
    );
  const meanings = new Set(cells.map(({ meaning, shape }) => `${meaning} ${shape}`));
  expect(meanings.size).toBeGreaterThan(0);
  expect(new Set(cells.map(outline)).size).toBe(meanings.size);
});
