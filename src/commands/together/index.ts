import { MINUTE } from '../../core/calendar.ts';
import { type Answer, privately } from '../../discord/answer.ts';
import type { App } from '../../services/app.ts';
import type { RoundMode } from '../../services/rounds/mode.ts';
import { roundHere } from '../../services/rounds/play.ts';
import { TOGETHER, type TogetherState } from '../../services/rounds/together.ts';
import { drawWordle, type WordChoice } from '../../services/rounds/wordle-words.ts';
import type { Context } from '../kit/context.ts';
import type { Feature } from '../kit/feature.ts';
import { command, onButton } from '../kit/handlers.ts';
import { mayPost } from '../kit/preconditions.ts';
import { startRound } from '../kit/rounds.ts';
import { listName, wordLanguage, wordLength } from '../kit/word-options.ts';
import { explainNoWord } from '../views/round-status.ts';
import { togetherBoard } from './board.ts';
import { chatGuesses } from './chat.ts';
import { guessButton, guessForm } from './guess.ts';
import { NEXT } from './ids.ts';

const startCommand = command({
  name: 'wordle together',
  description: (t) => t.together.command,
  requires: [mayPost],
  options: {
    length: wordLength,
    language: wordLanguage,
    list: listName((t) => t.rounds.listOption),
  },
  run: (context, { length, language = context.publicLanguage, list }) =>
    start(context, { length, language, list }),
});

const nextButton = onButton(NEXT, {
  requires: [mayPost],
  async run(context, { id }) {
    const last = await roundHere(context, id, TOGETHER);
    const { list, length = list ? undefined : last?.word.length } = last?.state ?? {};
    return start(context, { language: last?.language ?? context.publicLanguage, length, list });
  },
});

const mode: RoundMode<App, TogetherState> = {
  kind: TOGETHER,
  exclusive: true,
  deadline: 'idle',
  waitMs: () => 30 * MINUTE,
  // The board nearly fills a phone, so a few replies push its rows out of view.
  buriedAfter: 3,
  board: togetherBoard,
  chat: chatGuesses,
};

export const together: Feature = {
  handlers: [startCommand, nextButton, guessButton, guessForm],
  mode,
};

async function start(context: Context, choice: WordChoice): Promise<Answer> {
  const { channelId, server, t } = context;
  const drawn = await drawWordle(context, { guildId: server.guildId, channelId }, choice);
  if (typeof drawn === 'string') return privately(explainNoWord(t, drawn, choice));
  const { word, language, list, written, hint } = drawn;
  const state = list === undefined ? {} : { list, length: choice.length, written, hint };
  return startRound(context, TOGETHER, { word, language, state });
}
