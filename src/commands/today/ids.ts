import { type Button, button } from '../../discord/controls.ts';
import { customId, part } from '../../discord/custom-id.ts';
import type { Messages } from '../../i18n/messages.ts';

/** A day's picture always has room to name this many. */
const NAMED_IN_ANY_PICTURE = 4;

export const EVERYONE = customId('today:everyone', { day: part.integer, page: part.integer });

/** The button that lists all of a day's results, if the day is busy enough to need one. */
export function everyoneButtons(t: Messages, day: number, results: number): Button[] {
  if (results <= NAMED_IN_ANY_PICTURE) return [];
  return [button(EVERYONE.write({ day, page: 1 }), t.today.everyoneButton)];
}
