import { MINUTE } from '../../core/calendar.ts';
import { type WordLanguage, wordLanguageFor } from '../../core/languages/index.ts';
import { pickFresh } from '../../core/word-choice.ts';
import { DAILY_LENGTH } from '../../core/wordle/rules.ts';
import type { Answer } from '../../discord/answer.ts';
import { recentWords } from '../../store/rounds.ts';
import type { Context } from '../kit/context.ts';
import type { Feature } from '../kit/feature.ts';
import { command, onButton } from '../kit/handlers.ts';
import { mayPost } from '../kit/preconditions.ts';
import { wordLanguage, wordLength } from '../kit/word-options.ts';
import { roundHere } from '../../services/rounds/play.ts';
import { startRound } from '../kit/rounds.ts';
import { togetherBoard } from './board.ts';
import { chatGuesses } from './chat.ts';
import { guessButton, guessForm } from './guess.ts';
import { NEXT } from './ids.ts';

const startCommand = command({
  name: 'wordle together',
  description: (t) => t.together.command,
  requires: [mayPost],
  options: { length: wordLength, language: wordLanguage },
  run: (context, { length, language }) => start(context, length, language),
});

const nextButton = onButton(NEXT, {
  requires: [mayPost],
  async run(context, { id }) {
    const last = await roundHere(context, id);
    return start(context, last?.word.length, last?.language);
  },
});

export const together: Feature = {
  handlers: [startCommand, nextButton, guessButton, guessForm],
  mode: {
    kind: 'together',
    exclusive: true,
    deadline: 'idle', waitMs: () => 30 * MINUTE,
    // The board nearly fills a phone, so a few replies push its rows out of view.
    buriedAfter: 3,
    board: togetherBoard,
    chat: chatGuesses,
  },
};

async function start(
  context: Context,
  length = DAILY_LENGTH,
  language: WordLanguage = wordLanguageFor(context.publicLanguage),
): Promise<Answer> {
  const { db, channelId, lexicon, random } = context;
  const recent = await recentWords(db, channelId);
  const word = pickFresh(await lexicon.answers(language, length), recent, random);
  return startRound(context, 'together', { word, language, state: {} });
}
