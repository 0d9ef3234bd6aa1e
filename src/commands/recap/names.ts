import type { Person } from '../../core/person.ts';
import type { Messages } from '../../i18n/messages.ts';
import { fitting, nameInText } from '../views/presentation.ts';

/** Holds one name of the greatest length, with every character escaped. */
const ROOM_FOR_NAMES = 100;

/** The winners of one puzzle or period, for a sentence. A pencil marks a changed score. */
export function namesOf(
  t: Messages,
  winners: readonly { readonly player: Person; readonly changed: boolean }[],
): string[] {
  const names = winners.map(({ player, changed }) => nameInText(t, player) + (changed ? ' ✏️' : ''));
  return fitting(t, names, ROOM_FOR_NAMES);
}
