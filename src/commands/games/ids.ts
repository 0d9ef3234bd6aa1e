import { type Button, button } from '../../discord/controls.ts';
import { customId, part } from '../../discord/custom-id.ts';
import type { Messages } from '../../i18n/messages.ts';

export const OPEN_GAMES = customId('games:open', {});
export const TURN_TO = customId('games:page', { page: part.integer });
export const CHOOSE_GAME = customId('games:choose', {});

// The controls for managing one game.
const ofGame = { id: part.text };
export const MANAGE = customId('games:manage', ofGame);
export const ASK_NAME = customId('games:ask-name', ofGame);
export const RENAME = customId('games:rename', ofGame);
export const SWITCH = customId('games:switch', { ...ofGame, to: part.oneOf(['on', 'off']) });
export const DROP_FORMS = customId('games:drop-forms', ofGame);
export const ASK_FORGET = customId('games:ask-forget', ofGame);
export const FORGET = customId('games:forget', ofGame);

/** Opens, in private, the list of what the server plays. */
export function gamesButton(t: Messages): Button {
  return button(OPEN_GAMES.write({}), t.games.button);
}
