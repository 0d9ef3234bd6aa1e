import type { Ranked, Ranking } from '../../core/standings.ts';
import { numberText } from '../../i18n/formats.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { PlacedPlayer } from '../../services/results/places.ts';

export function titleOf(t: Messages, game: Ranked): string {
  if (game === 'all') return t.leaderboard.allGames;
  if (game === 'hangman') return t.hangman.title;
  return typeof game === 'string' ? t.leaderboard.roundGames[game] : game.name;
}

/** As in "14 points" or "rating 61.5". */
export function scoreOf(
  t: Messages,
  ranking: Ranking,
  { points, fair }: Pick<PlacedPlayer, 'points' | 'fair'>,
): string {
  const { amounts } = t.leaderboard;
  return ranking === 'fair' ? amounts.rating(ratingText(t, fair)) : amounts.points(points);
}

export function ratingText(t: Messages, rating: number | null): string {
  return rating === null ? '–' : numberText(t, rating, { minimumFractionDigits: 1 });
}
