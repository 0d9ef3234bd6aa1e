import type { WordLanguage } from './index.ts';

/** The language of the bot's texts, which need not be that of the word in play. */
export type InterfaceLanguage = WordLanguage;
