import { type Button, button } from '../../discord/controls.ts';
import { customId, part } from '../../discord/custom-id.ts';
import type { Messages } from '../../i18n/messages.ts';

/** Starts a round like the one it names, or a plain one if it names none. */
export const NEXT_HANGMAN = customId('hangman:next', { roundId: part.optional(part.text) });

/** Starts a round in the channel where it is pressed. */
export function startHangmanButton(t: Messages): Button {
  return button(NEXT_HANGMAN.write({ roundId: undefined }), t.hangman.startButton);
}
