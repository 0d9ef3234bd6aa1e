import { analysisSvg } from './analysis.ts';
import { cardSvg } from './card/index.ts';
import { daySvg } from './day/index.ts';
import { finishersSvg } from './finishers.ts';
import { leaderboardSvg } from './leaderboard.ts';
import { podiumSvg } from './podium.ts';
import { statsSvg } from './stats.ts';
import { toPng } from './svg/to-png.ts';
import { versusSvg } from './versus.ts';

const PICTURES = {
  analysis: analysisSvg,
  card: cardSvg,
  day: daySvg,
  finishers: finishersSvg,
  leaderboard: leaderboardSvg,
  podium: podiumSvg,
  stats: statsSvg,
  versus: versusSvg,
};

export type PictureName = keyof typeof PICTURES;
/** Plain data, as it is copied to another thread. */
export type ViewOf<Name extends PictureName> = Parameters<(typeof PICTURES)[Name]>[0];

/** One of the pictures with names, faces or charts, as a PNG. */
export function drawPicture<Name extends PictureName>(name: Name, view: ViewOf<Name>): Buffer {
  const pictures: { [Each in PictureName]: (view: ViewOf<Each>) => string } = PICTURES;
  return toPng(pictures[name](view));
}
