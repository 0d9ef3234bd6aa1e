import { DAILY_LENGTH } from '../../core/wordle/rules.ts';
import { inPlace, privately } from '../../discord/answer.ts';
import type { Handler } from '../kit/feature.ts';
import { command, onButton } from '../kit/handlers.ts';
import { option } from '../kit/option-types.ts';
import { wordLanguage, wordLength } from '../kit/word-options.ts';
import { privateBoard } from '../views/private-board.ts';
import { PLAY_DAILY, PRACTISE, playButton } from './ids.ts';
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

const practiceCommand = command({
  name: 'wordle practice',
  description: (t) => t.wordle.practiceCommand,
  options: { length: wordLength, language: wordLanguage },
  async run(context, { length = DAILY_LENGTH, language = context.gameLanguage }) {
    const practice = { length, language, hard: context.player.hard === 1 };
    return privately(privateBoard(context, await context.games.openPractice(context, practice)));
  },
});

const practiceButton = onButton(PRACTISE, {
  async run(context, { length, language, mode }) {
    const practice = { length, language, hard: mode === 'hard' };
    return inPlace(privateBoard(context, await context.games.openPractice(context, practice)));
  },
});

export const startHandlers: Handler[] = [playCommand, dailyButton, practiceCommand, practiceButton];
