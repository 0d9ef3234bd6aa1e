import { subtext } from 'discord.js';
import type { View } from '../../discord/view.ts';
import type { Messages } from '../../i18n/messages.ts';
import { startHangmanButton } from '../hangman/ids.ts';
import { importButton } from '../history-import/ids.ts';
import { setupButton } from '../settings/ids.ts';
import { playButton } from '../solo/ids.ts';
import { pageButton } from './ids.ts';

/** Plain text, so that it can be posted wherever the bot may write at all. */
export function greetingView(t: Messages, isInServer: boolean): View {
  return {
    content: t.help.greeting,
    buttons: [
      playButton(t),
      startHangmanButton(t),
      pageButton(t, 'home'),
      ...(isInServer ? [setupButton(t)] : []),
    ],
  };
}

/** On joining a server, whose group may have been pasting results for years. */
export function arrivalView(t: Messages): View {
  const { content, buttons = [] } = greetingView(t, true);
  return {
    content: `${content}\n${subtext(t.help.pastResults)}`,
    buttons: [...buttons, importButton(t)],
  };
}
