import { scaled } from '../../playground/stand-in/avatars.ts';
import { notesOf } from '../../src/commands/leaderboard/wording.ts';
import { BUILT_IN, gridOf, guessingResult } from '../../src/core/dailies/index.ts';
import { COLOURS, type Colours, marksOf, type Row, score } from '../../src/core/wordle/scoring.ts';
import { MESSAGES } from '../../src/i18n/messages.ts';
import { drawBoard } from '../../src/render/board.ts';
import { BEST_SHOWN } from '../../src/render/day/view.ts';
import { drawGrid } from '../../src/render/grid.ts';
import { drawHangman } from '../../src/render/hangman/board.ts';
import { hangmanView } from '../../src/render/hangman/view.ts';
import type { TableRow } from '../../src/render/leaderboard.ts';
import type { Portrait } from '../../src/render/toolkit/index.ts';
import type { Weeks } from '../../src/render/weeks.ts';
import { createWorker } from '../../src/services/worker/index.ts';
import { AVATAR } from './avatar.ts';
import { random, times, letters as word } from './load.ts';

export const DEFAULT_GRID = { letters: true, colours: 'normal', size: 72, spacing: 8 } as const;

const worker = createWorker();
const { below } = random;
const name = (): string => word(1) + word(3 + below(12)).toLowerCase();
export const colours = (): Colours => COLOURS[below(COLOURS.length)] ?? 'normal';

export function game(guesses = 6, length = 5): Row[] {
  const answer = word(length);
  return times(guesses, () => score(answer, word(length)));
}

const SMALL_AVATAR = scaled(AVATAR, 64);
/** Every name is new, which is the slowest case, and everybody has an avatar. */
const portrait = (avatar = AVATAR): Portrait => ({ name: name(), avatar });
const average = (): string => (3 + below(200) / 100).toFixed(2);

function calendar<Entry>(weeks: number, entry: () => Entry): Weeks<Entry> {
  const days = times(weeks * 7, () => (below(5) ? entry() : null));
  return { title: `Last ${weeks} weeks`, weekdays: [...'MTWTFSS'], days };
}

function leaderboard(): Promise<Buffer> {
  const line = (index: number): TableRow => ({
    portrait: portrait(SMALL_AVATAR),
    place: index + 1,
    hasScored: true,
    movement: below(9) - 4,
    form: times(7, () => below(7)),
    figures: [String(below(8)), average(), String(below(43))],
    isChanged: false,
    isOwn: index > 9,
  });
  return worker.draw('leaderboard', {
    title: 'Wordle',
    period: 'This week',
    subtitle: 'Page 1 of 3',
    formHeading: 'Form',
    columns: [
      { heading: { icon: 'crown' }, isSorted: false },
      { heading: 'Avg', isSorted: false },
      { heading: 'Pts', isSorted: true },
    ],
    rows: times(10, line),
    own: line(25),
    notes: notesOf(MESSAGES.en, BUILT_IN.get('wordle'), 'points', { minimumGames: 4 }),
    changedNote: '',
    colours: colours(),
  });
}

function card(): Promise<Buffer> {
  const rows = game(1 + below(6)).map(marksOf);
  const grid = gridOf(
    guessingResult({ game: BUILT_IN.get('wordle'), day: 0, guesses: rows.length, rows }),
  );
  const result = {
    title: `Wordle ${below(2000)}`,
    score: '4/6',
    unit: 'Guesses',
    notes: [],
    won: true,
    isTime: false,
    grid,
  };
  return worker.draw('card', {
    portrait: portrait(),
    subtitle: result.title,
    results: [result],
    colours: colours(),
  });
}

function stats(): Promise<Buffer> {
  const figure = () => ({ label: 'Played', value: String(below(999)) });
  const bars = [...'123456X'].map((label) => ({ label, count: below(200), isLoss: label === 'X' }));
  return worker.draw('stats', {
    portrait: portrait(),
    game: 'Wordle',
    figures: times(3, figure),
    streaks: times(2, figure),
    distribution: { title: 'Guesses', bars },
    calendar: calendar(6, () => ({ points: below(7), label: String(1 + below(6)) })),
    colours: colours(),
  });
}

function versus(): Promise<Buffer> {
  const rival = () => ({ portrait: portrait(), wins: below(99), average: average() });
  return worker.draw('versus', {
    title: 'Head to head',
    subtitle: `Wordle · ${below(300)} puzzles in common`,
    rivals: [rival(), rival()],
    draws: { count: 9, label: '9 draws' },
    averageLabel: 'Average guesses',
    calendar: calendar(4, () => ({ lead: below(3) - 1, label: `${1 + below(6)}–${1 + below(6)}` })),
  });
}

function podium(): Promise<Buffer> {
  const players = times(7, (index) => ({
    portrait: portrait(),
    place: index + 1,
    score: `${below(43)} points`,
  }));
  return worker.draw('podium', { title: 'Champions of the week', subtitle: 'Wordle', players });
}

/** The board of the day is the same picture. Each argument is one game's number of players. */
function recap(...games: number[]): Promise<Buffer> {
  const player = (index: number) => {
    const rows = game(3 + below(4)).map(marksOf);
    return {
      portrait: portrait(SMALL_AVATAR),
      score: `${rows.length}/6`,
      won: true,
      crown: index === 0,
      isChanged: false,
      grid: gridOf(
        guessingResult({ game: BUILT_IN.get('wordle'), day: 0, guesses: rows.length, rows }),
      ),
    };
  };
  const puzzles = games.map((players) => ({
    game: 'Wordle',
    title: `Wordle ${below(2000)}`,
    summary: `${players} players`,
    players,
    scores: times(players > 20 ? BEST_SHOWN : players, player),
    distribution: [...'123456X'].map((label) => ({
      label,
      count: below(20),
      isLoss: label === 'X',
    })),
  }));
  const words = { title: 'Tuesday', subtitle: '9 March 2027', absence: '', changedNote: '' };
  return worker.draw('day', { ...words, streak: below(99), puzzles, colours: colours() });
}

function field(players: number): Promise<Buffer> {
  const runners = times(players, (seat) => ({
    portrait: portrait(SMALL_AVATAR),
    rows: game(1 + below(5)).map(marksOf),
    state: 'playing' as const,
    place: null,
    note: `${below(6)}/6`,
    seat,
  }));
  const clock = { text: `1:${10 + below(50)}`, fraction: 0.5 };
  const words = { title: 'Word 2 of 3', subtitle: `Solved by ${below(players)}` };
  return worker.draw('field', { ...words, clock, length: 5, colours: colours(), runners });
}

function season(): Promise<Buffer> {
  const contenders = times(8, (index) => ({
    portrait: portrait(SMALL_AVATAR),
    place: index + 1,
    score: `${below(200)} points`,
    isChanged: false,
    isOwn: index === 3,
  }));
  const past = { heading: 'Past winners', seasons: [{ title: 'Winter', names: [name()] }] };
  const progress = { fraction: 0.4, label: `${below(60)} days left` };
  const words = { title: 'Spring', subtitle: 'Wordle', empty: '' };
  return worker.draw('season', { ...words, progress, contenders, past });
}

/** Every call draws new words, names and figures. */
export const PICTURES: Record<string, () => Buffer | Promise<Buffer>> = {
  grid: () => drawGrid(game(), { ...DEFAULT_GRID, colours: colours() }),
  'grid, any size to 150': () => drawGrid(game(), { ...DEFAULT_GRID, size: 1 + below(150) }),
  'grid, 32x50 tiles': () =>
    drawGrid(game(50, 32), { ...DEFAULT_GRID, size: 40 + below(9), spacing: 2 }),
  'grid, one 4 MP tile': () => drawGrid(game(1, 1), { ...DEFAULT_GRID, size: 2000 }),
  board: () => {
    const length = 4 + below(5);
    return drawBoard({
      rows: game(below(7), length),
      length,
      language: 'en',
      colours: colours(),
    });
  },
  card,
  leaderboard,
  stats,
  versus,
  podium,
  season,
  'race of 8': () => field(8),
  'race of 100': () => field(100),
  analysis: () =>
    worker.draw('analysis', {
      title: `Wordhall English ${below(400)}`,
      summary: `Skill ${below(100)}, luck ${below(100)}`,
      labels: { left: 'Left', skill: 'Skill', luck: 'Luck' },
      steps: game(4).map((row) => ({
        row,
        left: String(below(200)),
        skill: below(100),
        luck: below(100),
      })),
      colours: colours(),
    }),
  'recap of 8': () => recap(8),
  'recap of 15': () => recap(15),
  'recap of 5 games': () => recap(9, 6, 3, 3, 2),
  'recap of 60': () => recap(60),
  'hangman board': () => {
    const guesses = [...new Set(word(1 + below(10)))];
    const game = { word: word(5 + below(8)), language: 'en', guesses };
    return drawHangman(hangmanView(game, { scene: 'gallows', colours: 'normal' }));
  },
};
