import type { Generated } from 'kysely';
import type { Repeat, TitlePeriod } from '../../core/seasons.ts';
import type { Flag } from './flag.ts';

export interface SeasonTables {
  seasons: {
    id: string;
    guildId: string;
    /** Counts a server's seasons. It is unique there, so two cannot start at once. */
    number: number;
    name: string;
    /** The id of one of the leaderboard's tables. */
    game: string;
    firstDay: number;
    lastDay: number;
    repeats: Repeat | null;
    /** Counts the seasons of a series that repeats, from 1. */
    edition: number;
    /** The last day of the series' first season, from which the later ones are reckoned. */
    anchorDay: number;
    roleId: string | null;
    /** Where it was started. */
    channelId: string;
    /** Whether its results are in, so that it has a podium and a champion. */
    closed: Generated<Flag>;
  };
  /** Who won each period that has ended. Players who are level on everything have a row each. */
  titles: {
    guildId: string;
    userId: string;
    period: TitlePeriod;
    /** Empty for a week or a month. */
    seasonId: string;
    game: string;
    firstDay: number;
    lastDay: number;
  };
  /** How far a server's titles are up to date. A server without a row has had none awarded. */
  titleReviews: {
    guildId: string;
    /** Periods that end on this day or later are left to the next review. */
    fromDay: number;
    /** The same for a review that has begun, until it is done. */
    workingFrom: number | null;
    dueAt: number;
  };
  /** Whom the bot gave a champion's role. Discord lists holders only under a privileged intent. */
  roleHolders: {
    guildId: string;
    roleId: string;
    userId: string;
    /** Off while a request leaves it in doubt whether they hold it. */
    confirmed: Flag;
  };
}
