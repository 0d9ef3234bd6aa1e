import { WORD_LANGUAGES } from '../../core/languages/index.ts';
import { SEPARATORS } from '../../core/word-lists/separators.ts';
import { customId, type Part, part } from '../../discord/custom-id.ts';

const columnOr =
  <const Word extends string>(word: Word): Part<number | Word> =>
  (text) =>
    text === word ? { value: word } : part.integer(text);

/** Each control of a preview holds all that it shows, so Save stores exactly what was seen. */
export const SHOWN = {
  draft: part.text,
  language: part.oneOf(WORD_LANGUAGES),
  isLanguageChosen: part.boolean,
  sheet: part.integer,
  header: part.boolean,
  words: columnOr('all'),
  hints: columnOr('none'),
  separator: part.optional(part.oneOf(SEPARATORS)),
};

export const PICK_SHEET = customId('words:sheet', SHOWN);
export const PICK_SEPARATOR = customId('words:separator', SHOWN);
export const PICK_WORDS = customId('words:words', SHOWN);
export const PICK_HINTS = customId('words:hints', SHOWN);
export const PICK_LANGUAGE = customId('words:language', SHOWN);
export const SWITCH_HEADER = customId('words:header', SHOWN);
export const SAVE = customId('words:save', SHOWN);
export const EDIT = customId('words:edit', { draft: part.text });
export const ADD_FORM = customId('words:add', {
  language: part.optional(part.oneOf(WORD_LANGUAGES)),
});

export type Shown = Parameters<typeof SAVE.write>[0];
