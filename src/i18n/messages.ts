import { isLanguage, type Language } from '../core/language.ts';
import { el } from './el/index.ts';
import { en, type Messages } from './en/index.ts';
import { nl } from './nl/index.ts';

export type { Messages };

export const MESSAGES: Record<Language, Messages> = { en, nl, el };

/** The language of a Discord locale such as `en-GB`, if the bot speaks it. */
export function languageOfLocale(locale: string | null | undefined): Language | undefined {
  const code = locale?.split('-')[0];
  return isLanguage(code) ? code : undefined;
}
