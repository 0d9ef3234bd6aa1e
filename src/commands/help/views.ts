import { subtext } from 'discord.js';
import type { View } from '../../discord/view.ts';
import type { Messages } from '../../i18n/messages.ts';
import { startHangmanButton } from '../hangman/ids.ts';
import { importButton } from '../history-import/ids.ts';
import type { Context } from '../kit/context.ts';
import { byManager, withBot } from '../kit/preconditions.ts';
import { setupButton } from '../settings/ids.ts';
import { playButton } from '../solo/ids.ts';
import { helpEmbed } from '../views/help.ts';

/** Offers only the buttons that would work for this player, in this place. */
export function helpView(context: Context): View {
  const { colours, t } = context;
  return {
    embed: helpEmbed(t, colours),
    buttons: [
      playButton(t),
      ...(withBot(context) ? [] : [startHangmanButton(t)]),
      ...(byManager(context) ? [] : [setupButton(t)]),
    ],
  };
}

/** Plain text, so that it can be posted wherever the bot may write at all. */
export function greetingView(t: Messages, isInServer: boolean): View {
  return {
    content: t.help.greeting,
    buttons: [playButton(t), startHangmanButton(t), ...(isInServer ? [setupButton(t)] : [])],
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
