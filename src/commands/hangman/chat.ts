import { couldBeAnswer, judgeChat } from '../../core/hangman/guesses.ts';
import { alphabetOf } from '../../core/letters.ts';
import type { ChatMessage } from '../../discord/chat.ts';
import { MESSAGES } from '../../i18n/messages.ts';
import type { App } from '../../services/app.ts';
import type { RoundMode } from '../../services/rounds/mode.ts';
import { play } from '../../services/rounds/play.ts';
import { answerChat } from '../kit/chat-replies.ts';
import { lastGuessMissed, playGuess, type Refusal } from './moves.ts';
import {
  type HangmanRound,
  type HangmanState,
  hangmanOf,
  isBuiltIn,
  secretOf,
  spokenIn,
} from './state.ts';

/** The refusals that would leave a player wondering whether they were heard. */
const REFUSAL_EMOJI: Partial<Record<string, string>> = {
  'already-tried': '🔁',
  'out-of-turn': '⏳',
  'sitting-out': '🪑',
} satisfies Partial<Record<Refusal, string>>;

export const chatGuesses: RoundMode<App, HangmanState>['chat'] = {
  judge: (text, round, repliesTo) => judgeChat(secretOf(round), text, repliesTo, spokenIn(round)),

  async guess(app, round, message, isSure) {
    const { author, content } = message;
    if (!isSure && !couldBeAnswer(hangmanOf(round), content)) return;
    const played = await playGuess(app, round, author, content);
    const emoji = 'round' in played ? verdictEmoji(played.round) : REFUSAL_EMOJI[played.refusal];
    if (emoji) app.reactions.add(message, emoji);
    if ('refusal' in played && played.refusal === 'other-alphabet') {
      await tellAlphabetOnce(app, round, message);
    }
  },
};

function verdictEmoji(round: HangmanRound): string {
  if (round.ending === 'won') return '🎉';
  return lastGuessMissed(round) ? '❌' : '✅';
}

async function tellAlphabetOnce(
  app: App,
  loaded: HangmanRound,
  message: ChatMessage,
): Promise<void> {
  const alphabet = alphabetOf(loaded.word) ?? 'other';
  // The board names a built-in word's language, and every phone has a Latin keyboard.
  if (isBuiltIn(loaded) && alphabet === 'latin') return;
  const noted = await play(app, loaded, ({ state }) =>
    state.toldAlphabet ? { refusal: 'told' } : { state: { ...state, toldAlphabet: true } },
  );
  if ('refusal' in noted) return;
  const content = MESSAGES[loaded.boardLanguage].hangman.otherAlphabet[alphabet];
  answerChat(app, message, () => app.channels.reply(message, { content }));
}
