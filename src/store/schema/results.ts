import type { Generated } from 'kysely';
import type { Source } from '../../core/claims.ts';
import type { InterfaceLanguage } from '../../core/languages/interface.ts';
import type { Flag } from './flag.ts';

/** One player's place for one puzzle in one server. At most one claim counts in it. */
export interface Slot {
  guildId: string;
  userId: string;
  game: string;
  day: number;
}

interface ClaimColumns extends Slot {
  /** Empty for a game that was played in the bot and that no message brought. */
  messageId: string;
  source: Source;
  won: Flag;
  score: number | null;
  /** JSON. */
  detail: string;
  bare: Flag;
}

export interface ResultTables {
  /** Everything that has been claimed, whether it counts or not. */
  claims: ClaimColumns;
  /** The claim that counts in each slot, with what SQL needs to rank it without knowing its game. */
  results: ClaimColumns & {
    points: number;
    /** Orders the results of one game, best first. */
    ranking: number;
    /** What it counts as in an average. */
    averaged: number;
    /** The ranking with which the slot first counted. */
    firstRanking: number;
    changed: Flag;
    crown: Flag;
  };
  /** The sums of `results` over each month, of rounds over each day, and of both over all time. */
  resultTotals: {
    guildId: string;
    /** The month's first, the day of the rounds, or 0 for all time. */
    firstDay: number;
    userId: string;
    game: string;
    played: number;
    points: number;
    wins: number;
    crowns: number;
    averaged: number;
    changes: number;
    /** For the fair rating. Those of a daily game hold only in a month that is rated. */
    margin: Generated<number>;
    contests: Generated<number>;
  };
  /** The days of each month whose results have not changed since their margins were summed. */
  ratedMonths: { guildId: string; firstDay: number; lastDay: number };
  /** Unbroken runs of days: won in one game, or played in any. */
  streaks: {
    guildId: string;
    userId: string;
    game: string;
    firstDay: number;
    lastDay: number;
  };
  /**
   * Kept for some days, so that deleting a paste and posting a better one shows as a change, and
   * for as long as a ruling keeps a claim from counting.
   */
  withdrawnScores: Slot & { firstRanking: number };
  /** A moderator's decisions. An exclusion has the game `all` and day 0. */
  rulings: Omit<Slot, 'game'> & { game: string };
  /** The messages that hold claims, or lately did, where the bot can reach them. */
  resultMessages: {
    id: string;
    guildId: string;
    channelId: string;
    sentAt: number;
    editedAt: number | null;
    /** Whether it was first seen as it happened, and not in a channel's history. */
    live: Generated<Flag>;
    deleted: Generated<Flag>;
    /** Whether the bot has reacted to it with a check mark. */
    ticked: Generated<Flag>;
    recapStreak: number | null;
    /** For a recap of the Activity: when it was posted, on the server's clock. */
    recapLocalTime: number | null;
    /** Set while it holds no claim. */
    emptiedAt: number | null;
  };
  /** What each follower has yet to bring up to date: a message's id, or a day. */
  resultMarks: {
    guildId: string;
    follower: string;
    subject: string;
    version: number;
    failed: Flag;
    markedAt: number;
  };
  /** Up to when a catch-up records nothing new of a player, or in a server. */
  readLimits: {
    /** A hash of the player's or the server's id. */
    subject: string;
    closedAt: number;
    /** Whether the player has deleted their data. A file's import then asks first. */
    erased: Generated<Flag>;
  };
  /** Servers whose next catch-up looks for results in every channel that they track. */
  owedReadings: { guildId: string; since: number };
  imports: {
    channelId: string;
    guildId: string;
    id: string;
    language: InterfaceLanguage;
    /** The thread being read. Threads come after the channel itself, newest first. */
    threadId: string | null;
    /** The oldest message read so far, in the channel or that thread. */
    beforeId: string | null;
    scanned: number;
    found: number;
    /** JSON: how many of the results found belong to each game. */
    games: string;
    /** JSON: the games that were pasted and are not tracked. */
    untracked: string;
    /** Messages that looked like a result and gave none. */
    skipped: number;
    state: 'reading' | 'done' | 'refused';
    progressChannelId: string;
    progressMessageId: string | null;
  };
}
