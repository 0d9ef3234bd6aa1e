import { WORD_LANGUAGE, WORD_LANGUAGES } from '../../core/languages/index.ts';
import { fold } from '../../core/letters.ts';
import type { Choice } from '../../discord/controls.ts';
import { wordListsOf } from '../../store/word-lists.ts';
import { OWN_WORD_LENGTH } from '../../words/lexicon.ts';
import type { Context } from './context.ts';
import type { Text } from './feature.ts';
import { type Option, option } from './option-types.ts';

export const wordLanguage = option.choice(
  (t) => t.commands.language,
  WORD_LANGUAGES,
  (_, code) => WORD_LANGUAGE[code].name,
);

/** As wide as a server's own list allows. Without a list, check `isDictionaryLength`. */
export const wordLength = option.integer((t) => t.commands.length, OWN_WORD_LENGTH);

export const MAX_LIST_NAME_LENGTH = 40;

/** The name of one of the server's own word lists. A player may still type one that is not there. */
export function listName(description: Text): Option<string | undefined> {
  return option.string(description, { maxLength: MAX_LIST_NAME_LENGTH, suggest: suggestLists });
}

async function suggestLists({ db, server }: Context, typed: string): Promise<Choice[]> {
  return (await wordListsOf(db, server.guildId))
    .filter(({ name }) => fold(name).includes(fold(typed.trim())))
    .map(({ name }) => ({ label: name, value: name }));
}

/** The languages, for a form. */
export const LANGUAGES = WORD_LANGUAGES.map((value) => ({
  value,
  label: WORD_LANGUAGE[value].name,
}));
