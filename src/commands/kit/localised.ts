import type { LocalizationMap } from 'discord.js';
import { WORD_LANGUAGE, WORD_LANGUAGES } from '../../core/languages/index.ts';
import { MESSAGES, TRANSLATIONS } from '../../i18n/messages.ts';
import type { Text } from './feature.ts';

/** A text for each Discord locale of a translated language. English is Discord's default. */
export function translations(text: Text): LocalizationMap {
  return Object.fromEntries(
    WORD_LANGUAGES.filter((language) => TRANSLATIONS[language]).flatMap((language) =>
      WORD_LANGUAGE[language].locales.map((locale) => [locale, text(MESSAGES[language])]),
    ),
  );
}

/** Names stay in English, so that friends can tell each other what to type. */
export function described(
  name: string,
  description: Text,
): { name: string; description: string; description_localizations: LocalizationMap } {
  return {
    name,
    description: description(MESSAGES.en),
    description_localizations: translations(description),
  };
}
