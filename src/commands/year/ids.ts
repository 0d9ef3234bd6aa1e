import type { DailyGame } from '../../core/dailies/index.ts';
import { type Button, button } from '../../discord/controls.ts';
import { customId, part } from '../../discord/custom-id.ts';
import type { Messages } from '../../i18n/messages.ts';

const SHOWN = { year: part.integer, game: part.text };

export const OPEN_OWN = customId('year:own', SHOWN);
export const CHOOSE_OWN_GAME = customId('year:game', { year: part.integer });
export const SHARE_OWN = customId('year:share', SHOWN);

export function ownYearButton(
  t: Messages,
  { year, game }: { year: number; game: DailyGame },
): Button {
  return button(OPEN_OWN.write({ year, game: game.id }), t.year.ownButton, 'Primary');
}
