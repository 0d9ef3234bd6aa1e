import { WORD_LANGUAGE, WORD_LANGUAGES } from '../../core/languages/index.ts';
import { OWN_WORD_LENGTH } from '../../words/lexicon.ts';
import { option } from './option-types.ts';

export const wordLanguage = option.choice(
  (t) => t.commands.language,
  WORD_LANGUAGES,
  (_, code) => WORD_LANGUAGE[code].name,
);

/** As wide as a server's own list allows. Without a list, check `isDictionaryLength`. */
export const wordLength = option.integer((t) => t.commands.length, OWN_WORD_LENGTH);
