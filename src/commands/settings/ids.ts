import { type Button, button } from '../../discord/controls.ts';
import { customId } from '../../discord/custom-id.ts';
import type { Messages } from '../../i18n/messages.ts';

export const OPEN_SETUP = customId('setup:open', {});

/** Opens the server's settings, for managers. */
export function setupButton(t: Messages): Button {
  return button(OPEN_SETUP.write({}), t.settings.setupButton);
}
