import { WORD_LANGUAGES, type WordLanguage } from '../core/languages/index.ts';
import * as en from './en/index.ts';
import type { Messages, Translation } from './en/messages.ts';
import * as translations from './translations.ts';

export type { Messages };

/** The texts that each language has of its own. */
export const TRANSLATIONS: Partial<Record<WordLanguage, Partial<Translation>>> = translations;

/** Every text in every language, with English where a translation lacks one. */
export const MESSAGES = Object.fromEntries(
  WORD_LANGUAGES.map((language) => [language, withEnglish(TRANSLATIONS[language])]),
) as Record<WordLanguage, Messages>;

export function withEnglish(own?: Partial<Translation>): Messages {
  return filledIn(en, own) as Messages;
}

function filledIn(english: unknown, own: unknown): unknown {
  if (!isGroup(english) || !isGroup(own)) return own ?? english;
  const keys = Object.keys({ ...english, ...own });
  return Object.fromEntries(keys.map((key) => [key, filledIn(english[key], own[key])]));
}

function isGroup(texts: unknown): texts is Record<string, unknown> {
  return typeof texts === 'object' && texts !== null && !Array.isArray(texts);
}
