import { type Button, button } from '../../discord/controls.ts';
import { customId } from '../../discord/custom-id.ts';
import type { Messages } from '../../i18n/messages.ts';

export const OPEN_SEASON = customId('season:show', {});

/** Shows whoever presses it the server's season, privately. */
export function seasonButton(t: Messages): Button {
  return button(OPEN_SEASON.write({}), t.season.button);
}
