import {
  DAILY_LENGTH,
  isDictionaryLength,
  MAX_LENGTH,
  MIN_LENGTH,
} from '../../core/wordle/rules.ts';
import { type Answer, inPlace, privately } from '../../discord/answer.ts';
import type { View } from '../../discord/view.ts';
import type { ListPractice } from '../../services/games/own-lists.ts';
import type { Context } from '../kit/context.ts';
import type { Handler } from '../kit/feature.ts';
import { command, onButton } from '../kit/handlers.ts';
import { inServer } from '../kit/preconditions.ts';
import { listName, wordLanguage, wordLength } from '../kit/word-options.ts';
import { privateBoard } from '../views/private-board.ts';
import { explainNoWord } from '../views/round-status.ts';
import { NEXT_OF_LIST, PRACTISE } from './ids.ts';
import { onGameButton, showMove } from './own-game.ts';

const practiceCommand = command({
  name: 'wordle practice',
  description: (t) => t.wordle.practiceCommand,
  options: {
    length: wordLength,
    language: wordLanguage,
    list: listName((t) => t.wordle.listOption),
  },
  async run(context, { length, language = context.gameLanguage, list }) {
    const hard = context.player.hard === 1;
    if (list !== undefined) return fromList(context, { list, length, hard }, privately);
    const practice = { length: length ?? DAILY_LENGTH, language, hard };
    if (!isDictionaryLength(practice.length)) {
      return privately(context.t.rounds.lengthNeedsList(MIN_LENGTH, MAX_LENGTH));
    }
    return privately(privateBoard(context, await context.games.openPractice(context, practice)));
  },
});

const againButton = onButton(PRACTISE, {
  run: (context, { mode, ...word }) =>
    showMove(context, context.games.openPractice(context, { ...word, hard: mode === 'hard' })),
});

const nextOfListButton = onGameButton(NEXT_OF_LIST, (context, { list, askedLength, hard }) =>
  fromList(context, { list: list ?? '', length: askedLength ?? undefined, hard }, inPlace),
);

export const practiceHandlers: Handler[] = [practiceCommand, againButton, nextOfListButton];

async function fromList(
  context: Context,
  practice: ListPractice,
  place: (view: View) => Answer,
): Promise<Answer> {
  const { games, t } = context;
  const refusal = inServer(context);
  if (refusal) return privately(refusal);
  const opened = await games.openFromList(context, practice);
  if ('board' in opened) return place(privateBoard(context, opened));
  return privately(explainNoWord(t, opened.unplayable, practice));
}
