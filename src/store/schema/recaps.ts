import type { InterfaceLanguage } from '../../core/languages/interface.ts';
import type { Delivery } from './delivery.ts';

export interface RecapTables {
  recaps: {
    guildId: string;
    channelId: string | null;
    hour: number;
    /** Null while recaps are off. */
    dueAt: number | null;
    /** The last day that has had its recap. */
    lastDay: number | null;
    /** The last day for which posting was begun, and so may have succeeded unseen. */
    triedDay: number | null;
    /** Weeks and months that end on this day or later have yet to have their champions named. */
    championsFrom: number | null;
  };
  /** Recaps and boards of the day, for as long as they are kept in step with their day's results. */
  dayMessages: Delivery & {
    id: string;
    kind: 'recap' | 'board';
    guildId: string;
    channelId: string;
    day: number;
    /** A recap names the champions of the periods that end from this day up to its own. */
    championsFrom: number | null;
    /** A message that a player has asked to have replaced by one at the bottom of the channel. */
    buriedId: string | null;
    /** Goes up whenever the message becomes out of date. */
    version: number;
    /** When time alone makes it out of date: a board's day ends, or a recap may tell the word. */
    changesAt: number | null;
  };
  /** A player without a row is not reminded. */
  reminders: {
    userId: string;
    /** Where the player asked. That server's time zone holds for a player without one. */
    guildId: string;
    channelId: string;
    hour: number;
    /** The language that the player was using, as a DM comes with no locale. */
    language: InterfaceLanguage;
    dueAt: number;
    /** Null until it has been opened, which Discord allows only a few times a minute. */
    dmChannelId: string | null;
    /** The last day on which sending was begun, and so may have succeeded unseen. */
    triedDay: number | null;
    /** The last day on which a reminder was sent. */
    lastDay: number | null;
  };
}
