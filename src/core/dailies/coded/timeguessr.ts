import { MARK_CODES, MARK_LEGEND } from '../forms/guesses.ts';
import {
  decodeGrid,
  GAP_CELL,
  type Grid,
  type Legend,
  label,
  rowsOf,
  square,
} from '../model/cells.ts';
import type { CodedGame, Detail, Reading, ReadingRefusal, Section } from '../model/game.ts';
import { GAP, heading, NUMBER, numberOf } from '../text/patterns.ts';
import { encode } from '../text/rows.ts';

const ROUNDS = 5;
const MOST_POINTS = 50_000;
const SCORE = heading`(?<score>${NUMBER}) ?/ ?50[,.'’ ]?000(?!\d)`;
// A round is shared either as squares for its place and its year, or as its points.
const SQUARES = /🌎 ?([🟩🟨⬛⬜]{3}) {0,3}📅 ?([🟩🟨⬛⬜]{3})/gu;
const POINTS = new RegExp(`\u20e3 {0,3}🏆 ?(${NUMBER.source})`, 'gu');
const LEGEND: Legend = { ...MARK_LEGEND, '-': GAP_CELL };

export const timeguessr: CodedGame<'timeguessr'> = {
  id: 'timeguessr',
  name: 'TimeGuessr',
  link: 'https://timeguessr.com',
  dayZero: '2023-05-31',
  // Its day 0 was once a day later.
  slackDays: 1,
  scoring: {
    unit: 'points',
    better: 'higher',
    best: MOST_POINTS,
    bands: [45_000, 40_000, 35_000, 30_000, 20_000],
    loss: null,
  },
  keywords: ['timeguessr'],
  heading: heading`TimeGuessr${GAP}#(?<number>${NUMBER})[ *_:—–-]{1,12}${SCORE}`,
  read,
  grid,
};

function read({ groups, body }: Section): Reading | ReadingRefusal {
  const score = numberOf(groups.score);
  if (score > MOST_POINTS) return 'bad-score';
  const points = Array.from(body.matchAll(POINTS), ([, round]) => numberOf(round));
  const squares = Array.from(body.matchAll(SQUARES), ([, ...halves]) =>
    halves.map((half) => encode(half, MARK_CODES)).join('-'),
  );
  const rows = points.length > 0 ? points : squares;
  if (rows.length > 0 && rows.length !== ROUNDS) return 'grid-rows';
  if (points.length > 0 && points.reduce((sum, round) => sum + round) !== score)
    return 'grid-score';
  return {
    puzzle: { number: numberOf(groups.number) },
    won: true,
    score,
    detail: { grid: rows.join(' ') },
    bare: rows.length === 0,
  };
}

function grid(detail: Detail): Grid {
  if (!/\d/.test(detail.grid)) return decodeGrid(detail.grid, LEGEND);
  return rowsOf(detail.grid).map((points, index) => [
    { ...square('correct', 'blue'), text: String(index + 1) },
    label(points),
  ]);
}
