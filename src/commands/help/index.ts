import { privately } from '../../discord/answer.ts';
import { inPlaceIfPrivate } from '../kit/context.ts';
import type { Feature, Handler } from '../kit/feature.ts';
import { command, onButton } from '../kit/handlers.ts';
import { COMMAND_ENTRIES } from './entries.ts';
import { answerMention, greetNewServers } from './greeting.ts';
import { OPEN_PAGE } from './ids.ts';
import { homePage, pageView } from './pages.ts';
import { shortcutHandlers } from './shortcut.ts';

const helpCommand = command({
  name: 'help',
  description: (t) => t.help.command,
  run: (context) => privately(homePage(context)),
});

/** The ways in for a newcomer: `/help`, a greeting on joining a server, and a mention. */
export const help: Feature = {
  handlers: [helpCommand],
  prepare: greetNewServers,
  chat: { posted: answerMention },
};

/** The controls of the menu, which leads to the commands of every other feature. */
export function menuOf(handlers: readonly Handler[]): Handler[] {
  const commands = handlers
    .filter((handler) => handler.kind === 'command')
    .filter(({ name }) => COMMAND_ENTRIES.some(({ command }) => command === name));
  return [
    onButton(OPEN_PAGE, {
      run: async (context, { page }) =>
        inPlaceIfPrivate(context, await pageView(context, commands, page)),
    }),
    ...commands.flatMap(shortcutHandlers),
  ];
}
