import type { Generated } from 'kysely';
import type { WordLanguage } from '../../core/languages/index.ts';
import type { Flag } from './flag.ts';

export interface GameTables {
  dailyAnswers: { language: WordLanguage; day: number; word: string; cycle: number };
  /** The daily words that a player had begun when they deleted their data, until the day is over. */
  spentWords: { userId: string; language: WordLanguage; day: number };
  games: {
    id: string;
    userId: string;
    /** Unique for a player, which is what gives them one attempt at a day or a round. */
    slot: string;
    language: WordLanguage;
    /** Set for a daily game. */
    day: number | null;
    /** The zone that a daily game's day goes by. */
    timeZone: string | null;
    /** Set instead of `day` for a past day's word, or any other that counts for nothing. */
    pastDay: number | null;
    /** Set for an attempt at a round. */
    roundId: string | null;
    /** The server that a daily game was last opened for, or whose list a word is from. */
    guildId: string | null;
    channelId: string | null;
    /** The name of that list. */
    list: string | null;
    /** The length that the player wanted of its words. */
    askedLength: number | null;
    hint: string | null;
    answer: string;
    /** Separated by spaces. */
    guesses: string;
    hard: Flag;
    gaveUp: Generated<Flag>;
    finished: Flag;
    version: number;
    touchedAt: number;
  };
}
