import type { Row } from '../core/wordle/scoring.ts';
import { analysisSvg } from './analysis.ts';
import { cardSvg } from './card/index.ts';
import { daySvg } from './day/index.ts';
import { finishersSvg } from './finishers.ts';
import { drawGrid } from './grid.ts';
import type { GridStyle } from './grid-svg.ts';
import { leaderboardSvg } from './leaderboard.ts';
import { podiumSvg } from './podium.ts';
import { fieldSvg } from './race/field.ts';
import { lobbySvg } from './race/lobby.ts';
import { scoresSvg } from './race/scores.ts';
import { seasonSvg } from './season.ts';
import { statsSvg } from './stats.ts';
import { toPng } from './svg/to-png.ts';
import { versusSvg } from './versus.ts';
import { yearCalendarSvg } from './year/calendar.ts';
import { yearHighlightsSvg } from './year/highlights.ts';

const PICTURES = {
  analysis: fromSvg(analysisSvg),
  card: fromSvg(cardSvg),
  day: fromSvg(daySvg),
  field: fromSvg(fieldSvg),
  finishers: fromSvg(finishersSvg),
  grid: ({ rows, style }: { rows: readonly Row[]; style: GridStyle }) => drawGrid(rows, style),
  leaderboard: fromSvg(leaderboardSvg),
  lobby: fromSvg(lobbySvg),
  podium: fromSvg(podiumSvg),
  scores: fromSvg(scoresSvg),
  season: fromSvg(seasonSvg),
  stats: fromSvg(statsSvg),
  versus: fromSvg(versusSvg),
  yearCalendar: fromSvg(yearCalendarSvg),
  yearHighlights: fromSvg(yearHighlightsSvg),
};

export type PictureName = keyof typeof PICTURES;
/** Plain data, as it is copied to another thread. */
export type ViewOf<Name extends PictureName> = Parameters<(typeof PICTURES)[Name]>[0];

/** One of the pictures that are too slow for the bot's own thread, as a PNG. */
export function drawPicture<Name extends PictureName>(name: Name, view: ViewOf<Name>): Buffer {
  const pictures: { [Each in PictureName]: (view: ViewOf<Each>) => Buffer } = PICTURES;
  return pictures[name](view);
}

function fromSvg<View>(svgOf: (view: View) => string): (view: View) => Buffer {
  return (view) => toPng(svgOf(view));
}
