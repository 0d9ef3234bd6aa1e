import type { RankedScore } from '../../core/hangman/points.ts';
import type { Upload } from '../../discord/view.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { App } from '../../services/app.ts';

/** As many as the picture has room for. */
const PLAYERS_SHOWN = 11;

export async function podium(
  { faces, worker }: App,
  t: Messages,
  match: { guildId: string; words: number; scores: readonly RankedScore[] },
): Promise<Upload> {
  const { guildId, words, scores } = match;
  const shown = scores.slice(0, PLAYERS_SHOWN);
  const players = await Promise.all(
    shown.map(async ({ player, place, points }) => ({
      portrait: await faces.portrait(t, player),
      place,
      score: t.leaderboard.amounts.points(points),
    })),
  );
  const view = { title: t.hangman.podiumTitle, subtitle: t.hangman.words(words), players };
  const places = shown.map(
    ({ place, player, points }) =>
      `${place}. ${player.name}, ${t.leaderboard.amounts.points(points)}`,
  );
  return {
    name: 'podium.png',
    alt: t.hangman.podiumAlt(places.join('; ')),
    data: await worker.for({ guildId }).draw('podium', view),
  };
}
