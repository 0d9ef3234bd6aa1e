import type { WordLanguage } from '../../core/languages/index.ts';
import { WORD_LANGUAGES } from '../../core/languages/index.ts';
import { type Button, button } from '../../discord/controls.ts';
import { customId, part } from '../../discord/custom-id.ts';
import type { Messages } from '../../i18n/messages.ts';

/** Without a language, whoever presses gets the word in their own. */
export const PLAY_DAILY = customId('solo:daily', {
  language: part.optional(part.oneOf(WORD_LANGUAGES)),
});

/** Opens today's word in private. */
export function playButton(t: Messages, language?: WordLanguage): Button {
  return button(PLAY_DAILY.write({ language }), t.help.playButton, 'Primary');
}

// The buttons of a private board.

const ofGame = { id: part.text };

export const GUESS = customId('solo:guess', ofGame);
export const HARD_ON = customId('solo:hard', ofGame);
export const HARD_OFF = customId('solo:easy', ofGame);
export const RESUME = customId('solo:resume', ofGame);
export const GIVE_UP = customId('solo:give-up', ofGame);
export const SHARE = customId('solo:share', ofGame);
export const OTHERS = customId('solo:others', ofGame);
export const NEXT_OF_LIST = customId('solo:next', ofGame);
export const PRACTISE = customId('solo:practice', {
  language: part.oneOf(WORD_LANGUAGES),
  length: part.integer,
  mode: part.oneOf(['hard', 'easy']),
});
