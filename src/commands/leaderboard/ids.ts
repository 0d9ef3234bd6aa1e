import { PERIODS, type Period } from '../../core/calendar.ts';
import { GAME_IDS, type GameId } from '../../core/dailies/index.ts';
import { type Button, button } from '../../discord/controls.ts';
import { customId, part } from '../../discord/custom-id.ts';
import type { Messages } from '../../i18n/messages.ts';

export const RANKED = part.oneOf([...GAME_IDS, 'all', 'hangman']);

export const OPEN_STANDINGS = customId('leaderboard:open', {
  game: part.optional(RANKED),
  period: part.optional(part.oneOf(PERIODS)),
});

/** Shows whoever presses it the leaderboard, privately. By default: the most played game's week. */
export function standingsButton(
  t: Messages,
  { game, period }: { game?: GameId | 'all' | 'hangman'; period?: Period } = {},
): Button {
  return button(OPEN_STANDINGS.write({ game, period }), t.leaderboard.standingsButton);
}
