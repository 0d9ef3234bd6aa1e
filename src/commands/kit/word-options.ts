import { WORD_LANGUAGE, WORD_LANGUAGES } from '../../core/languages/index.ts';
import { MAX_LENGTH, MIN_LENGTH } from '../../core/wordle/rules.ts';
import { option } from './option-types.ts';

export const wordLanguage = option.choice(
  (t) => t.commands.language,
  WORD_LANGUAGES,
  (_, code) => WORD_LANGUAGE[code].name,
);

export const wordLength = option.integer((t) => t.commands.length, {
  min: MIN_LENGTH,
  max: MAX_LENGTH,
});
