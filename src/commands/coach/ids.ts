import { type Button, button } from '../../discord/controls.ts';
import { customId, part } from '../../discord/custom-id.ts';
import type { Messages } from '../../i18n/messages.ts';

export const ANALYSE = {
  /** A player's own game. */
  game: customId('coach:game', { id: part.text }),
  /** A channel's shared game. */
  round: customId('coach:round', { id: part.text }),
};

/** For a finished game. */
export function analyseButton(t: Messages, kind: keyof typeof ANALYSE, id: string): Button {
  return button(ANALYSE[kind].write({ id }), t.coach.button);
}
