import { privately } from '../../discord/answer.ts';
import type { Feature } from '../kit/feature.ts';
import { command } from '../kit/handlers.ts';
import { answerMention, greetNewServers } from './greeting.ts';
import { helpView } from './views.ts';

const helpCommand = command({
  name: 'help',
  description: (t) => t.help.command,
  run: (context) => privately(helpView(context)),
});

/** The ways in for a newcomer: `/help`, a greeting on joining a server, and a mention. */
export const help: Feature = {
  handlers: [helpCommand],
  prepare: greetNewServers,
  chat: { posted: answerMention },
};
