import type { Language } from './definition.ts';
import { dutch } from './dutch.ts';
import { english } from './english.ts';
import { french } from './french.ts';
import { german } from './german.ts';
import { greek } from './greek.ts';
import { portuguese } from './portuguese.ts';
import { spanish } from './spanish.ts';

/** Every language. A key is also the name of its folders in data/ and i18n/. */
export const WORD_LANGUAGE = {
  en: english,
  nl: dutch,
  el: greek,
  es: spanish,
  fr: french,
  de: german,
  pt: portuguese,
} satisfies Record<string, Language>;

export type WordLanguage = keyof typeof WORD_LANGUAGE;

export const WORD_LANGUAGES = Object.keys(WORD_LANGUAGE).filter(isWordLanguage);

export function isWordLanguage(code: string | null | undefined): code is WordLanguage {
  return Object.hasOwn(WORD_LANGUAGE, code ?? '');
}

/** The language of a Discord locale such as `en-GB`, if the bot has it. */
export function languageOfLocale(locale: string | null | undefined): WordLanguage | undefined {
  return WORD_LANGUAGES.find((code) => WORD_LANGUAGE[code].locales.includes(locale ?? ''));
}

/**
 * The languages that people write in around a game: those given, and English, which turns up in
 * every chat. One language's remark or obscenity is another's ordinary word, so no other counts.
 */
export function languagesInPlay(
  ...given: readonly (WordLanguage | null | undefined)[]
): WordLanguage[] {
  return WORD_LANGUAGES.filter((code) => code === 'en' || given.includes(code));
}

/** The Wiktionary entry of a word in its real spelling. Case and accents are part of the address. */
export function meaningUrl(language: WordLanguage, written: string): string {
  return WORD_LANGUAGE[language].wiktionary + encodeURIComponent(written);
}
