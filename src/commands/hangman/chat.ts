import { couldBeAnswer, judgeChat } from '../../core/hangman/guesses.ts';
import { gameOf } from '../../core/hangman/turns.ts';
import { alphabetOf } from '../../core/letters.ts';
import type { ChatMessage } from '../../discord/chat.ts';
import { MESSAGES } from '../../i18n/messages.ts';
import type { App } from '../../services/app.ts';
import type { RoundMode, Step } from '../../services/rounds/mode.ts';
import type { Round } from '../../store/rounds.ts';
import { answerChat } from '../kit/chat-replies.ts';
import { play } from '../shared/rounds/play.ts';
import { decide, latestOutcomes, type Refusal } from './moves.ts';
import { isBuiltIn, stateOf } from './state.ts';

/** The refusals that would leave a player wondering whether they were heard. */
const REFUSAL_EMOJI: Partial<Record<string, string>> = {
  'already-tried': '🔁',
  'out-of-turn': '⏳',
  'sitting-out': '🪑',
} satisfies Partial<Record<Refusal, string>>;

export const chatGuesses: RoundMode<App>['chat'] = {
  judge: (text, round, repliesTo) => judgeChat(round, text, repliesTo),

  async guess(app, loaded, message, isSure) {
    const { author, content } = message;
    // A reply to anything but the board is either sure or no guess at all.
    const repliesTo = message.repliesTo ? 'board' : 'none';
    const played = await play(
      app,
      loaded,
      (round): Step<Refusal | 'talk'> =>
        isSure || couldBeAnswer(gameOf(round), content, repliesTo)
          ? decide(round, author, content, app.now())
          : { refusal: 'talk' },
    );
    const emoji =
      'round' in played ? verdictEmoji(loaded, played.round) : REFUSAL_EMOJI[played.refusal];
    if (emoji) app.reactions.add(message, emoji);
    if ('refusal' in played && played.refusal === 'other-alphabet') {
      await tellAlphabetOnce(app, loaded, message);
    }
  },
};

function verdictEmoji(before: Round, after: Round): string {
  if (after.ending === 'won') return '🎉';
  return latestOutcomes(before, after).every(({ missed }) => missed) ? '❌' : '✅';
}

async function tellAlphabetOnce(app: App, loaded: Round, message: ChatMessage): Promise<void> {
  const alphabet = alphabetOf(loaded.word) ?? 'other';
  // The board names a built-in word's language, and every phone has a Latin keyboard.
  if (isBuiltIn(loaded) && alphabet === 'latin') return;
  const noted = await play(app, loaded, (round) => {
    const state = stateOf(round);
    return state.toldAlphabet ? { refusal: 'told' } : { state: { ...state, toldAlphabet: true } };
  });
  if ('refusal' in noted) return;
  const content = MESSAGES[loaded.boardLanguage].hangman.otherAlphabet[alphabet];
  answerChat(app, message, () => app.channels.reply(message, { content }));
}
