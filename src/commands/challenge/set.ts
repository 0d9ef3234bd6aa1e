import { givesAway } from '../../core/hangman/hints.ts';
import { WORD_LANGUAGE, WORD_LANGUAGES, type WordLanguage } from '../../core/languages/index.ts';
import { isDictionaryLength, MAX_LENGTH, MIN_LENGTH } from '../../core/wordle/rules.ts';
import { countLiveRounds } from '../../store/rounds.ts';
import type { Context } from '../kit/context.ts';
import { form } from '../kit/form.ts';
import { command, onButton } from '../kit/handlers.ts';
import { inServer, mayPost } from '../kit/preconditions.ts';
import { startRound } from '../kit/rounds.ts';
import { offends } from '../kit/screen.ts';
import { wordLanguage } from '../kit/word-options.ts';
import { MAX_TYPED_WORD } from '../views/wordle-parts.ts';
import { ANOTHER, SET } from './ids.ts';
import { CHALLENGE } from './state.ts';

export const MAX_OPEN_CHALLENGES = 10;
const MAX_HINT_LENGTH = 100;

const requires = [inServer, mayPost, hasRoom];

export const setForm = form({
  id: SET,
  requires,
  // In the channel's queue, so that two forms at once cannot both take the last place.
  ordered: true,
  layout: ({ t }) => ({
    title: t.challenge.formTitle,
    fields: {
      word: {
        label: t.challenge.wordLabel(MIN_LENGTH, MAX_LENGTH),
        description: t.challenge.wordHint,
        maxLength: MAX_TYPED_WORD,
      },
      hint: { label: t.challenge.hintLabel, maxLength: MAX_HINT_LENGTH, optional: true },
    },
  }),
  async run(context, values, { language: asked }) {
    const { server, t } = context;
    const written = values.word.trim();
    const language = await languageOf(context, written, asked);
    if (!language) return { refusal: t.challenge.badLetters };
    const word = WORD_LANGUAGE[language].fold(written);
    if (!isDictionaryLength(word.length)) {
      return { refusal: t.challenge.badLength(word.length, MIN_LENGTH, MAX_LENGTH) };
    }
    const hint = values.hint.trim();
    if (offends(server, language, word, hint)) return { refusal: t.general.offensive };
    if (givesAway(hint, { word, language })) return { refusal: t.challenge.hintTells };
    const state = { written, hint: hint || undefined };
    return startRound(context, CHALLENGE, { word, language, state, hosted: true }, t.challenge.set);
  },
});

export const setCommand = command({
  name: 'wordle challenge',
  description: (t) => t.challenge.command,
  requires,
  options: { language: wordLanguage },
  run: (context, { language }) => setForm.open(context, { language: language ?? 'auto' }),
});

export const anotherButton = onButton(ANOTHER, {
  requires,
  run: (context) => setForm.open(context, { language: 'auto' }),
});

async function hasRoom({ db, channelId, t }: Context): Promise<string | undefined> {
  const open = await countLiveRounds(db, CHALLENGE, channelId);
  return open < MAX_OPEN_CHALLENGES ? undefined : t.challenge.tooMany(MAX_OPEN_CHALLENGES);
}

/** Among those whose alphabet can spell the word: the one asked for, or else one that lists it. */
async function languageOf(
  { lexicon, publicLanguage }: Context,
  written: string,
  asked: WordLanguage | 'auto',
): Promise<WordLanguage | undefined> {
  const possible = [publicLanguage, ...WORD_LANGUAGES].filter((language) => {
    const { alphabet, fold } = WORD_LANGUAGE[language];
    return [...fold(written)].every((letter) => alphabet.includes(letter));
  });
  if (asked !== 'auto' && possible.includes(asked)) return asked;
  for (const language of possible) {
    const word = WORD_LANGUAGE[language].fold(written);
    if (!isDictionaryLength(word.length)) continue;
    // Most names are a rare word somewhere, so another language needs an everyday one.
    const isListed =
      language === publicLanguage
        ? (await lexicon.dictionary(language, word.length)).has(word)
        : await lexicon.isFamiliar(language, word);
    if (isListed) return language;
  }
  return possible[0];
}
