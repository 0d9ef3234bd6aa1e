import { MAX_TYPED_LENGTH } from '../../core/hangman/guesses.ts';
import { checkPhrase, MAX_HINT_LENGTH, MIN_LETTERS } from '../../core/hangman/phrase.ts';
import { MAX_LETTERS } from '../../core/hangman/rules.ts';
import { wordLanguageFor } from '../../core/languages/index.ts';
import type { Answer } from '../../discord/answer.ts';
import { findLiveRound } from '../../store/rounds.ts';
import type { Context } from '../kit/context.ts';
import { form } from '../kit/form.ts';
import { command, onButton } from '../kit/handlers.ts';
import { inServer, mayPost } from '../kit/preconditions.ts';
import { isScreened } from '../kit/screen.ts';
import { roundHere } from '../shared/rounds/play.ts';
import { pointToRunningRound } from '../shared/rounds/start.ts';
import { explainPhrase } from '../views/phrase-refusals.ts';
import { HOST_BUTTON, HOST_FORM } from './controls.ts';
import { canGiveWay } from './game-channel.ts';
import { startHangman, turnsOption } from './start.ts';
import { type HangmanState, stateOf } from './state.ts';

const requires = [inServer, mayPost];

export const hostCommand = command({
  name: 'hangman host',
  description: (t) => t.hangman.hostCommand,
  requires,
  options: { turns: turnsOption },
  run: (context, { turns }) => askForWord(context, turns),
});

export const hostButton = onButton(HOST_BUTTON, {
  requires,
  async run(context, { roundId }) {
    const last = await roundHere(context, roundId);
    return askForWord(context, last && stateOf(last).turns);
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
        description: t.phraseHint(MIN_LETTERS, MAX_LETTERS),
        maxLength: MAX_TYPED_LENGTH,
      },
      hint: { label: t.hintLabel, maxLength: MAX_HINT_LENGTH, optional: true },
    },
  }),
  async run(context, values, { order }) {
    const { publicLanguage, server, t } = context;
    const hint = values.hint.trim();
    const phrase = checkPhrase(values.word, hint);
    if (!phrase.ok) return { refusal: explainPhrase(t, phrase) };
    const { word, written } = phrase;
    if (isScreened(server, written, hint)) return { refusal: t.general.offensive };
    if (await isTaken(context)) return { refusal: t.rounds.alreadyRunning };

    const state: HangmanState = { written, hint, turns: order === 'turns' };
    const language = wordLanguageFor(publicLanguage);
    return startHangman(context, { word, language, hosted: true, state });
  },
});

async function askForWord(context: Context, turns: boolean | undefined): Promise<Answer> {
  const refusal = (await isTaken(context)) && (await pointToRunningRound(context, 'hangman'));
  return refusal || hostForm.open(context, { order: turns ? 'turns' : 'open' });
}

async function isTaken({ db, channelId, now }: Context): Promise<boolean> {
  const running = await findLiveRound(db, 'hangman', channelId);
  return running !== undefined && !canGiveWay(running, now());
}
