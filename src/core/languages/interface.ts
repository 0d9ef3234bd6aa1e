import { isWordLanguage, WORD_LANGUAGE, WORD_LANGUAGES, type WordLanguage } from './index.ts';

/** The language of the bot's texts, which need not be that of the word in play. */
export type InterfaceLanguage = WordLanguage;

export const INTERFACE_LANGUAGES = WORD_LANGUAGES;

export const INTERFACE_LANGUAGE_NAMES = Object.fromEntries(
  WORD_LANGUAGES.map((code) => [code, WORD_LANGUAGE[code].name]),
) as Record<InterfaceLanguage, string>;

/** The language of a board that names none: the word's own. */
export function interfaceLanguageFor(wordLanguage: string): InterfaceLanguage {
  return isWordLanguage(wordLanguage) ? wordLanguage : 'en';
}
