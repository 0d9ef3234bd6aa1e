import type { InterfaceLanguage } from '../../core/languages/interface.ts';

export interface RecapTables {
  recaps: {
    guildId: string;
    channelId: string | null;
    hour: number;
    /** Null while recaps are off. */
    dueAt: number | null;
    /** The last day that has had its recap. */
    lastDay: number | null;
    /** Weeks and months that end on this day or later have yet to have their champions named. */
    championsFrom: number | null;
    /** Set while it is put off for the Activity. A recap of that, sent from then on, makes it due. */
    awaitsActivityFrom: number | null;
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
