import type { WordLanguage } from '../../core/languages/index.ts';
import { pickFresh } from '../../core/word-choice.ts';
import { DAILY_LENGTH } from '../../core/wordle/rules.ts';
import { inPlace, privately } from '../../discord/answer.ts';
import type { View } from '../../discord/view.ts';
import { openGame } from '../../store/games.ts';
import type { Context } from '../kit/context.ts';
import type { Handler } from '../kit/feature.ts';
import { command, onButton } from '../kit/handlers.ts';
import { option } from '../kit/option-types.ts';
import { wordLanguage, wordLength } from '../kit/word-options.ts';
import { newGame } from '../shared/private-games/games.ts';
import { soloBoard } from '../views/private-board.ts';
import { PLAY_DAILY, PRACTISE, playButton } from './ids.ts';
import { openDaily, setHard } from './moves.ts';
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
      ? openDaily(context, language)
      : openPastDay(context, language, date));
    if ('refusal' in opened) {
      return privately({ content: opened.refusal, buttons: [playButton(context.t, language)] });
    }
    const { game, refusal } = await setHard(context, opened, hard);
    return privately(await soloBoard(context, game, refusal));
  },
});

// Answers with a new message, as the recap, card or reminder that holds the button has to stay.
const dailyButton = onButton(PLAY_DAILY, {
  run: async (context, { language = context.gameLanguage }) =>
    privately(await soloBoard(context, await openDaily(context, language))),
});

const practiceCommand = command({
  name: 'wordle practice',
  description: (t) => t.wordle.practiceCommand,
  options: { length: wordLength, language: wordLanguage },
  run: async (context, { length = DAILY_LENGTH, language = context.gameLanguage }) =>
    privately(await practice(context, length, language, context.player.hard === 1)),
});

const practiceButton = onButton(PRACTISE, {
  run: async (context, { length, language, mode }) =>
    inPlace(await practice(context, length, language, mode === 'hard')),
});

export const startHandlers: Handler[] = [playCommand, dailyButton, practiceCommand, practiceButton];

async function practice(
  context: Context,
  length: number,
  language: WordLanguage,
  hard: boolean,
): Promise<View> {
  const answer = pickFresh(await context.lexicon.answers(language, length), [], context.random);
  const game = await openGame(context.db, { ...newGame(context, language, answer), hard });
  return soloBoard(context, game);
}
