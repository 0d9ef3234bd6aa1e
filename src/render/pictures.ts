import type { Row } from '../core/wordle/scoring.ts';
import { analysisDrawing } from './analysis.ts';
import { cardDrawing } from './card/index.ts';
import { dayDrawing } from './day/index.ts';
import type { Drawing } from './drawing.ts';
import { finishersDrawing } from './finishers.ts';
import { drawGrid } from './grid.ts';
import type { GridStyle } from './grid-svg.ts';
import { leaderboardDrawing } from './leaderboard.ts';
import { podiumDrawing } from './podium.ts';
import { fieldDrawing } from './race/field.ts';
import { lobbyDrawing } from './race/lobby.ts';
import { scoresDrawing } from './race/scores.ts';
import { seasonDrawing } from './season.ts';
import { statsDrawing } from './stats.ts';
import { toPng } from './to-png.ts';
import { versusDrawing } from './versus.ts';
import { yearCalendarDrawing } from './year/calendar.ts';
import { yearHighlightsDrawing } from './year/highlights.ts';

const PICTURES = {
  analysis: painted(analysisDrawing),
  card: painted(cardDrawing),
  day: painted(dayDrawing),
  field: painted(fieldDrawing),
  finishers: painted(finishersDrawing),
  grid: ({ rows, style }: { rows: readonly Row[]; style: GridStyle }) => drawGrid(rows, style),
  leaderboard: painted(leaderboardDrawing),
  lobby: painted(lobbyDrawing),
  podium: painted(podiumDrawing),
  scores: painted(scoresDrawing),
  season: painted(seasonDrawing),
  stats: painted(statsDrawing),
  versus: painted(versusDrawing),
  yearCalendar: painted(yearCalendarDrawing),
  yearHighlights: painted(yearHighlightsDrawing),
};

export type PictureName = keyof typeof PICTURES;
/** Plain data, as it is copied to another thread. */
export type ViewOf<Name extends PictureName> = Parameters<(typeof PICTURES)[Name]>[0];

/** One of the pictures that are too slow for the bot's own thread, as a PNG. */
export function drawPicture<Name extends PictureName>(name: Name, view: ViewOf<Name>): Buffer {
  const pictures: { [Each in PictureName]: (view: ViewOf<Each>) => Buffer } = PICTURES;
  return pictures[name](view);
}

function painted<View>(drawingOf: (view: View) => Drawing): (view: View) => Buffer {
  return (view) => toPng(drawingOf(view));
}
