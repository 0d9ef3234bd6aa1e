import { type Button, button } from '../../discord/controls.ts';
import { customId } from '../../discord/custom-id.ts';
import type { Messages } from '../../i18n/messages.ts';

export const OPEN_REMINDER = customId('reminders:open', {});

/** Lets whoever presses it pick an hour, in private. */
export function remindButton(t: Messages): Button {
  return button(OPEN_REMINDER.write({}), t.reminders.remindButton);
}

// Each control acts on whoever uses it, so none has a target.
export const CHOOSE_HOUR = customId('reminders:hour', {});
export const STOP = customId('reminders:stop', {});

export function stopButton(t: Messages): Button {
  return button(STOP.write({}), t.reminders.stopButton);
}
