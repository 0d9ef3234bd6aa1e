import { languagesInPlay, WORD_LANGUAGE } from '../../core/languages/index.ts';
import { isWord } from '../../core/letters.ts';
import { bareAnswer, isRemark } from '../../core/typed-answer.ts';
import { MESSAGES } from '../../i18n/messages.ts';
import type { App } from '../../services/app.ts';
import type { RoundMode } from '../../services/rounds/mode.ts';
import { acceptedWords, playTogether, type TogetherState } from '../../services/rounds/together.ts';
import type { RoundPlace } from '../../store/rounds.ts';
import { answerChat } from '../kit/chat-replies.ts';
import { explainTogether } from '../views/round-status.ts';

/** Room for a word with a server's own emoji around it. */
const MAX_TYPED = 200;
/** What may stand around a guess. An exclamation mark, an emoji or a smiley makes it a remark. */
const AROUND_A_GUESS = /^[\s"'`‘’“”„«»*_|.,?;\u037e]*$/;

export const chatGuesses: RoundMode<App, TogetherState>['chat'] = {
  judge(text, round, reply) {
    if (reply !== 'board' || text.length > MAX_TYPED) return 'no';
    const typed = bareAnswer(text);
    if (!isWord(typed)) return 'no';
    if (isPlayed(text, round)) return 'yes';
    return folded(typed, round).length === round.word.length ? 'perhaps' : 'no';
  },

  async guess(app, round, message, isSure) {
    const t = MESSAGES[round.boardLanguage];
    const typed = bareAnswer(message.content);
    const reply = (content: string): void =>
      answerChat(app, message, () => app.channels.reply(message, { content }));
    if (isSure) {
      const played = await playTogether(app, round, { player: message.author, typed });
      if ('refusal' in played) reply(explainTogether(t, played.refusal));
      return;
    }
    // A remark that would also do as a guess may have been meant as one.
    const dictionary = await acceptedWords(app.lexicon, round);
    if (!round.ending && dictionary.has(folded(typed, round))) reply(t.together.takenAsRemark);
  },
};

function isPlayed(text: string, round: RoundPlace): boolean {
  const typed = bareAnswer(text);
  if (folded(typed, round) === round.word) return true;
  return (
    !isRemark(typed, languagesInPlay(round.language, round.boardLanguage)) &&
    AROUND_A_GUESS.test(text.replace(typed, ''))
  );
}

function folded(typed: string, { language }: RoundPlace): string {
  return WORD_LANGUAGE[language].fold(typed);
}
