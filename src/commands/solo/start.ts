import { privately } from '../../discord/answer.ts';
import type { Handler } from '../kit/feature.ts';
import { command, onButton } from '../kit/handlers.ts';
import { option } from '../kit/option-types.ts';
import { wordLanguage } from '../kit/word-options.ts';
import { privateBoard } from '../views/private-board.ts';
import { PLAY_DAILY, playButton } from './ids.ts';
import { dateOption, openPastDay } from './past-days.ts';

const playCommand = command({
  name: 'wordle play',
  description: (t) => t.wordle.playCommand,
  options: {
    language: wordLanguage,
    hard: option.boolean((t) => t.wordle.hardOption),
    date: dateOption,
  },
  async run(context, { language = context.gameLanguage, hard, date }) {
    const opened = await (date === undefined
      ? context.games.openDaily(context, language, hard)
      : openPastDay(context, language, date, hard));
    return privately(
      typeof opened === 'string'
        ? { content: opened, buttons: [playButton(context.t, language)] }
        : privateBoard(context, opened),
    );
  },
});

// Answers with a new message, as the recap, card or reminder that holds the button has to stay.
const dailyButton = onButton(PLAY_DAILY, {
  run: async (context, { language }) =>
    privately(privateBoard(context, await context.games.openDaily(context, language))),
});

export const startHandlers: Handler[] = [playCommand, dailyButton];
