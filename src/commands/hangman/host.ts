import { MAX_TYPED_LENGTH } from '../../core/hangman/guesses.ts';
import { checkPhrase, MAX_CHARACTERS, MAX_HINT_LENGTH } from '../../core/hangman/phrase.ts';
import { isWordLanguage } from '../../core/languages/index.ts';
import type { Answer } from '../../discord/answer.ts';
import { roundHere } from '../../services/rounds/play.ts';
import type { Context } from '../kit/context.ts';
import { form } from '../kit/form.ts';
import { command, onButton } from '../kit/handlers.ts';
import { inServer, mayPost } from '../kit/preconditions.ts';
import { offends } from '../kit/screen.ts';
import { LANGUAGES, wordLanguage } from '../kit/word-options.ts';
import { explainPhrase } from '../views/phrase-refusals.ts';
import { HOST_BUTTON, HOST_FORM } from './controls.ts';
import { roomFor, startOrQueue, turnAway } from './line.ts';
import { turnsOption } from './start.ts';
import { type Choices, HANGMAN } from './state.ts';

const requires = [inServer, mayPost];

export const hostCommand = command({
  name: 'hangman host',
  description: (t) => t.hangman.hostCommand,
  requires,
  options: { turns: turnsOption, language: wordLanguage },
  run: askForWord,
});

export const hostButton = onButton(HOST_BUTTON, {
  requires,
  async run(context, { roundId }) {
    const last = await roundHere(context, roundId, HANGMAN);
    return askForWord(context, { turns: last?.state.turns });
  },
});

export const hostForm = form({
  id: HOST_FORM,
  requires,
  layout: ({ t: { hangman: t } }) => ({
    title: t.hostFormTitle,
    fields: {
      word: {
        label: t.phraseLabel,
        description: t.phraseHint(MAX_CHARACTERS),
        maxLength: MAX_TYPED_LENGTH,
      },
      hint: { label: t.hintLabel, maxLength: MAX_HINT_LENGTH, optional: true },
      language: {
        label: t.languageLabel,
        description: t.languageHint,
        choices: LANGUAGES,
        optional: true,
      },
    },
  }),
  run(context, values, { order }) {
    const { channelId, publicLanguage, queues, server, t } = context;
    const language = isWordLanguage(values.language) ? values.language : publicLanguage;
    const hint = values.hint.trim();
    const phrase = checkPhrase(values.word, language, hint);
    if (!phrase.ok) return { refusal: explainPhrase(t, phrase) };
    const { word, written } = phrase;
    if (offends(server, language, written, hint)) return { refusal: t.general.offensive };

    const state = { written, hint, turns: order === 'turns' };
    return queues.run(channelId, async () => {
      const room = await roomFor(context);
      if (room.kind === 'taken') return { refusal: room.reason };
      return startOrQueue(context, room, { word, language, hosted: true, state });
    });
  },
});

async function askForWord(context: Context, choices: Choices): Promise<Answer> {
  const room = await roomFor(context);
  if (room.kind === 'taken') return turnAway(context, room.reason);
  const { turns, language = context.publicLanguage } = choices;
  return hostForm.open(context, { order: turns ? 'turns' : 'open' }, { language });
}
