import { PERIODS } from '../../core/calendar.ts';
import { type Button, button } from '../../discord/controls.ts';
import { customId, part } from '../../discord/custom-id.ts';
import type { Messages } from '../../i18n/messages.ts';

export const TABLE_PERIODS = [...PERIODS, 'season'] as const;
export type TablePeriod = (typeof TABLE_PERIODS)[number];

export const OPEN_STANDINGS = customId('leaderboard:open', {
  game: part.optional(part.text),
  period: part.optional(part.oneOf(TABLE_PERIODS)),
  day: part.optional(part.integer),
});

/**
 * Shows whoever presses it the leaderboard, privately. By default that is the most played game of
 * this week, or of the week that holds `day`.
 */
export function standingsButton(
  t: Messages,
  { game, period, day }: { game?: string; period?: TablePeriod; day?: number } = {},
): Button {
  return button(OPEN_STANDINGS.write({ game, period, day }), t.leaderboard.standingsButton);
}
