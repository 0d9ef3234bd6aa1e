import { isWordLanguage, WORD_LANGUAGE } from '../../core/languages/index.ts';
import { isWord } from '../../core/letters.ts';
import {
  checkGuess,
  isDictionaryLength,
  isWon,
  MAX_LENGTH,
  MIN_LENGTH,
  TURNS,
  type Wordle,
} from '../../core/wordle/rules.ts';
import { customId } from '../../discord/custom-id.ts';
import type { Messages } from '../../i18n/messages.ts';
import { form } from '../kit/form.ts';
import { command } from '../kit/handlers.ts';
import { LANGUAGES } from '../kit/word-options.ts';
import { explainRefusal, MAX_TYPED_WORD } from '../views/wordle-parts.ts';
import { ANALYSIS_WEIGHT, report } from './report.ts';

const MODES = ['normal', 'hard'] as const;
/** Whatever else is typed or pasted, such as commas, numbering or squares, only parts words. */
const WORD = /\p{L}[\p{L}\p{M}]*/gu;

/** A form, because the channel can see a command's options and the answer may be today's. */
export const gameForm = form({
  id: customId('coach:any', {}),
  weight: ANALYSIS_WEIGHT,
  layout: ({ t }) => ({
    title: t.coach.formTitle,
    fields: {
      answer: { label: t.coach.answerLabel, maxLength: MAX_TYPED_WORD },
      guesses: {
        label: t.coach.guessesLabel,
        description: t.coach.guessesHint,
        maxLength: TURNS * MAX_TYPED_WORD,
        multiline: true,
      },
      language: {
        label: t.coach.languageLabel,
        choices: LANGUAGES,
      },
      mode: {
        label: t.coach.modeLabel,
        choices: MODES.map((value) => ({ value, label: t.coach.modes[value] })),
      },
    },
  }),
  async run(context, typed) {
    const { lexicon, t } = context;
    const language = isWordLanguage(typed.language) ? typed.language : 'en';
    const { fold, name } = WORD_LANGUAGE[language];
    const answer = wordsIn(fold(typed.answer)).join(' ');
    if (!isWord(answer) || !isDictionaryLength(answer.length)) {
      return { refusal: t.coach.answerLength(MIN_LENGTH, MAX_LENGTH) };
    }
    const dictionary = await lexicon.dictionary(language, answer.length);
    if (!dictionary.has(answer)) return { refusal: t.coach.unknownAnswer(name) };

    const game = { answer, guesses: wordsIn(fold(typed.guesses)), hard: typed.mode === 'hard' };
    const refusal = faultIn(t, game);
    return refusal ? { refusal } : report(context, { ...game, language });
  },
});

export const coachCommand = command({
  name: 'wordle coach',
  description: (t) => t.coach.command,
  run: (context) => gameForm.open(context, {}, { language: context.gameLanguage, mode: 'normal' }),
});

function wordsIn(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** Why nobody can have played this game, if that is so. */
function faultIn(t: Messages, game: Wordle): string | undefined {
  if (game.guesses.length === 0) return t.coach.nothingToAnalyse;
  if (game.guesses.length > TURNS) return t.coach.tooManyGuesses(TURNS);
  for (const [turn, guess] of game.guesses.entries()) {
    const soFar = { ...game, guesses: game.guesses.slice(0, turn) };
    if (isWon(soFar)) return t.coach.afterWin(turn);
    // Other Wordles accept words that this one does not, and let a player repeat a guess.
    const move = checkGuess(soFar, guess, { fold: (folded) => folded, has: () => true });
    if (!move.ok && move.refusal.code !== 'already-tried') {
      return t.coach.badGuess(turn + 1, explainRefusal(t, move.refusal));
    }
  }
  return undefined;
}
