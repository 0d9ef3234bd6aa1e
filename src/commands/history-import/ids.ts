import { type Button, button } from '../../discord/controls.ts';
import { customId } from '../../discord/custom-id.ts';
import type { Messages } from '../../i18n/messages.ts';

export const IMPORT_HISTORY = customId('import:start', {});

/** Lets a manager import the whole history of the channel where the group pastes its results. */
export function importButton(t: Messages): Button {
  return button(IMPORT_HISTORY.write({}), t.historyImport.button);
}
