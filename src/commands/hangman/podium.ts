import type { RankedScore } from '../../core/hangman/points.ts';
import type { Panel } from '../../discord/view.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { App } from '../../services/app.ts';
import type { Round } from '../../store/rounds.ts';
import { ACCENT, nameInText } from '../views/presentation.ts';
import { endingLine, joinLines, scoresLine } from './lines.ts';
import { stateOf } from './state.ts';

/** As many as the picture has room for. */
const PLAYERS_SHOWN = 11;

/** Takes the place of a match's last board. Being one message, it is posted exactly once. */
export async function podium(
  { faces, worker }: App,
  t: Messages,
  round: Round,
  scores: readonly RankedScore[],
): Promise<Panel> {
  const shown = scores.slice(0, PLAYERS_SHOWN);
  const players = await Promise.all(
    shown.map(async ({ player, place, points }) => ({
      portrait: await faces.portrait(t, player),
      place,
      score: t.leaderboard.amounts.points(points),
    })),
  );
  const words = (stateOf(round).match?.earlier.length ?? 0) + Number(round.moves.length > 0);
  const view = { title: t.hangman.podiumTitle, subtitle: t.hangman.words(words), players };
  const winners = shown
    .filter(({ place }) => place === 1)
    .map(({ player }) => nameInText(t, player));
  const places = shown.map(
    ({ place, player, points }) =>
      `${place}. ${player.name}, ${t.leaderboard.amounts.points(points)}`,
  );
  return {
    embed: {
      color: ACCENT.won,
      description: joinLines([
        endingLine(t, round),
        `🏆 **${t.hangman.matchWon(winners)}**`,
        scoresLine(t, scores),
      ]),
    },
    file: {
      name: 'podium.png',
      alt: t.hangman.podiumAlt(places.join('; ')),
      data: await worker.draw('podium', view),
    },
  };
}
