import { type Button, button } from '../../discord/controls.ts';
import { customId } from '../../discord/custom-id.ts';
import type { Messages } from '../../i18n/messages.ts';

export const OPEN_REMINDER = customId('reminders:open', {});

/** Lets whoever presses it pick an hour, in private. */
export function remindButton(t: Messages): Button {
  return button(OPEN_REMINDER.write({}), t.reminders.remindButton);
}
