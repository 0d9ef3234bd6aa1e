import type { LocalizationMap } from 'discord.js';
import { MESSAGES } from '../../i18n/messages.ts';
import type { Text } from './feature.ts';

/** A text in every language but English, which is Discord's default. */
export function translations(text: Text): LocalizationMap {
  const others = Object.entries(MESSAGES).filter(([language]) => language !== 'en');
  return Object.fromEntries(others.map(([language, t]) => [language, text(t)]));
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
