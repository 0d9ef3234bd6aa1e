import { describe, expect, it } from 'vitest';
import { dayDrawing } from '../../src/render/day/index.ts';
import { leaderboardDrawing } from '../../src/render/leaderboard.ts';
import { podiumDrawing } from '../../src/render/podium.ts';
import { statsDrawing } from '../../src/render/stats.ts';
import { MARGIN, markPaint, THEME } from '../../src/render/theme.ts';
import { toPng } from '../../src/render/to-png.ts';
import { versusDrawing } from '../../src/render/versus.ts';
import { coloursOf, decode, expectAsResvgDraws, extent, is, isNot, textsOf } from './pixels.ts';

const GREEN = markPaint('correct', 'normal').fill;
const ORANGE = markPaint('correct', 'contrast').fill;
const weeks = (title, days) => ({ title, weekdays: [...'MTWTFSS'], days });

const tableRow = (name, changes) => ({
  portrait: { name },
  place: 4,
  hasScored: true,
  movement: 'new',
  form: [null, 0, 1, 2, 3, 4, 6],
  figures: ['3.50', '14'],
  isChanged: false,
  isOwn: false,
  ...changes,
});

const leaderboard = (words, changes) =>
  leaderboardDrawing({
    title: words,
    period: words,
    subtitle: words,
    formHeading: words,
    columns: [
      { heading: { icon: 'crown' }, isSorted: false },
      { heading: 'Pts', isSorted: true },
    ],
    rows: [tableRow(words)],
    absence: words,
    notes: [words],
    changedNote: 'Changed',
    colours: 'normal',
    ...changes,
  });

const stats = (words, { counts = [0, 1, 4, 9, 3, 1, 2], colours = 'normal' } = {}) =>
  statsDrawing({
    portrait: { name: words },
    game: words,
    figures: Array(3).fill({ label: words, value: words }),
    streaks: Array(2).fill({ label: words, value: '1' }),
    distribution: {
      title: words,
      bars: counts.map((count, index) => ({ label: '123456X'[index], count, isLoss: index === 6 })),
    },
    calendar: weeks(words, [...Array(34).fill(null), { points: 0, label: 'X' }]),
    colours,
  });

const versus = (words) =>
  versusDrawing({
    title: words,
    subtitle: words,
    rivals: [1234, 0].map((wins) => ({ portrait: { name: words }, wins, average: '37,415' })),
    draws: { count: 2, label: words },
    averageLabel: words,
    calendar: weeks(words, [null, { lead: 1, label: '3–4' }]),
  });

const podium = (words, places = [1, 1, 3, 3, 3, 6, 7]) =>
  podiumDrawing({
    title: words,
    subtitle: words,
    players: places.map((place, index) => ({
      portrait: { name: words || `p${index}` },
      place,
      score: words,
    })),
  });

const day = (words, { players = [3, 40, 2], colours = 'normal' } = {}) =>
  dayDrawing({
    title: words,
    subtitle: words,
    streak: 1234,
    puzzles: players.map((count, index) => ({
      game: words || `game${index}`,
      title: words || `game${index}`,
      summary: words,
      players: count,
      scores: Array.from({ length: count > 20 ? 6 : count }, (_, place) => ({
        portrait: { name: words || `p${place}` },
        score: '37,415',
        won: true,
        crown: place === 0,
        isChanged: place === 1,
        grid: Array(6).fill(
          Array(5).fill({ shape: 'square', colour: 'green', meaning: 'correct' }),
        ),
      })),
      distribution: [{ label: '1', count, isLoss: false }],
    })),
    absence: words,
    changedNote: words,
    colours,
  });

describe.each(Object.entries({ leaderboard, stats, versus, podium, day }))('the %s', (_, draw) => {
  it.each([
    ['no text', ''],
    ['long text', 'Ποσοστό νικών WWW '.repeat(50)],
    ['right-to-left text', 'نور الهدى נועה '.repeat(9)],
    ['piled accents', 'Ấ\u0303\u0303\u0303g\u0323\u0323'.repeat(9)],
    ['markup', '</svg><script>&'],
  ])('is opaque and keeps its margins with %s', (_, words) => {
    const image = decode(toPng(draw(words)));
    const { left, right } = extent(image, isNot(THEME.backdrop));
    expect(Math.min(left, image.width - right)).toBeGreaterThanOrEqual(MARGIN - 1);
    expect(extent(image, (pixel) => (pixel & 255) !== 255).count).toBe(0);
  });

  it('has the pixels that resvg draws', () => expectAsResvgDraws(draw('Ann')));
});

it.each(Object.entries({ leaderboard, stats, day }))(
  'the %s obeys the colour setting',
  (_, draw) => {
    expect(coloursOf(draw('Ann'))).toContain(GREEN);
    expect(coloursOf(draw('Ann', { colours: 'contrast' }))).toContain(ORANGE);
    expect(coloursOf(draw('Ann', { colours: 'contrast' }))).not.toContain(GREEN);
  },
);

describe('the leaderboard', () => {
  const table = (...rows) => leaderboard('', { rows, absence: undefined });

  it('cuts a long name, and never a figure', () => {
    const figures = ['1,234', '1:07:15'];
    const texts = textsOf(
      table(tableRow('W'.repeat(32), { place: 1000, movement: -250, figures })),
    );
    expect(texts).toEqual(['Pts', '1000', '250', 'W', expect.stringMatching(/^W+…$/), ...figures]);
  });

  it("picks out the asker's row, also from another page", () => {
    expect(coloursOf(table(tableRow('Ann')))).not.toContain(THEME.highlight);
    const drawing = leaderboard('', { own: tableRow('Zoë', { place: 26, isOwn: true }) });
    expect(coloursOf(drawing)).toContain(THEME.highlight);
    expect(textsOf(drawing).join(' ')).toContain('26 Z Zoë');
  });

  it('explains a changed score only if there is one', () => {
    expect(textsOf(table(tableRow('Ann')))).not.toContain('Changed');
    expect(textsOf(table(tableRow('Ann', { isChanged: true })))).toContain('Changed');
  });

  it('gives no medal for nothing', () => {
    expect(coloursOf(table(tableRow('Ann', { place: 1 })))).toContain(THEME.gold);
    expect(coloursOf(table(tableRow('Ann', { place: 1, hasScored: false })))).not.toContain(
      THEME.gold,
    );
  });
});

describe('the statistics', () => {
  it('draw bars in proportion, and pick out the longest', () => {
    const image = decode(toPng(stats('', { counts: [0, 0, 500, 1000, 0, 0, 0] })));
    const longest = extent(image, is(GREEN));
    const half = extent(
      image,
      (pixel, x, y) =>
        x < 320 &&
        y > longest.top - 50 &&
        is(THEME.key)(pixel) &&
        x >= longest.left &&
        x < longest.right,
    );
    expect((half.right - half.left) / (longest.right - longest.left)).toBeCloseTo(0.5, 1);
  });

  it('pick out no bar for mostly losses', () => {
    expect(coloursOf(stats('', { counts: [0, 0, 1, 0, 0, 0, 5] }))).not.toContain(GREEN);
  });
});

it('versus never cuts a score', () => {
  expect(textsOf(versus('Ann'))).toEqual(expect.arrayContaining(['1234', '0', '37,415']));
});

describe('the podium', () => {
  const names = (places) => textsOf(podium('', places)).filter((words) => /^p\d/.test(words));

  it.each([
    [[1], ['p0']],
    [
      [1, 2, 3, 4],
      ['p1', 'p0', 'p2', 'p3'],
    ],
    [
      [1, 1, 1, 1, 1, 1],
      ['p3', 'p1', 'p0', 'p2', 'p4', 'p5'],
    ],
  ])('has the best of places %j in the middle, and lists the rest', (places, order) => {
    expect(names(places)).toEqual(order);
  });

  it('gives players who tie the same step', () => {
    const drawing = podium('', [1, 1, 3]);
    expect(coloursOf(drawing)).toContain(THEME.bronze);
    expect(coloursOf(drawing)).not.toContain(THEME.silver);
  });
});

describe('the day', () => {
  it.each([
    [[1]],
    [[8]],
    [[20]],
    [[21]],
    [[20, 20, 20]],
    [[60, 9, 9, 9, 9, 9]],
    [Array(13).fill(12)],
  ])(
    'names every game, and is no taller than a phone shows in full, with %j players',
    (players) => {
      const drawing = day('', { players });
      expect(textsOf(drawing)).toEqual(
        expect.arrayContaining(players.map((_, index) => `game${index}`)),
      );
      expect(decode(toPng(drawing)).height).toBeLessThanOrEqual(820);
    },
  );

  it.each([
    [20, 20],
    [21, 6],
  ])('names, of %i players, %i', (players, named) => {
    const names = textsOf(day('', { players: [players] })).filter((text) => /^p\d/.test(text));
    expect(names).toHaveLength(named);
  });
});
