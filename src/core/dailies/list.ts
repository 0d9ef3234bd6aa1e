import type { WordLanguage } from '../languages/index.ts';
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

export type GameId = (typeof LIST)[number]['id'];

export const BUILT_IN_GAMES: readonly DailyGame<GameId>[] = LIST.map((game) =>
  'forms' in game ? gameFrom<GameId>(game) : fromCode(game),
);

export const GAME_IDS: readonly GameId[] = LIST.map((game) => game.id);

export const GAMES = Object.fromEntries(BUILT_IN_GAMES.map((game) => [game.id, game])) as Readonly<
  Record<GameId, DailyGame<GameId>>
>;

function fromCode({ keywords, heading, read, ...game }: CodedGame<GameId>): DailyGame<GameId> {
  return { ...game, readers: [{ keywords, heading, read }] };
}

export function isGameId(text: string | null | undefined): text is GameId {
  return GAME_IDS.some((id) => id === text);
}

export function ownGame(language: WordLanguage): GameId {
  return `wordhall-${language}`;
}
