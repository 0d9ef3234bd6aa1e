import { bandle } from './coded/bandle.ts';
import { connections, connectionsSports } from './coded/connections.ts';
import { contexto } from './coded/contexto.ts';
import { framed } from './coded/framed.ts';
import { globle } from './coded/globle.ts';
import { octordle, quordle } from './coded/many-boards.ts';
import { strands } from './coded/strands.ts';
import { timeguessr } from './coded/timeguessr.ts';
import { waffle } from './coded/waffle.ts';
import { GUESSING, WORDHALL, WORDLES } from './definitions/guessing.ts';
import { SCORED } from './definitions/scored.ts';
import { TIMED } from './definitions/timed.ts';
import { gameFrom } from './forms/index.ts';
import type { CodedGame, DailyGame } from './model/game.ts';

const LIST = [
  ...WORDHALL,
  ...WORDLES,
  connections,
  connectionsSports,
  strands,
  ...TIMED,
  quordle,
  octordle,
  ...GUESSING,
  bandle,
  framed,
  globle,
  timeguessr,
  waffle,
  contexto,
  ...SCORED,
];

export const BUILT_IN_GAMES: readonly DailyGame[] = LIST.map((game) =>
  'forms' in game ? gameFrom(game) : fromCode(game),
);

function fromCode({ keywords, heading, read, ...game }: CodedGame): DailyGame {
  return { ...game, readers: [{ keywords, heading, read }] };
}
