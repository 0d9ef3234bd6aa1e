import type { WordLanguage } from '../../core/languages/index.ts';
import type { InterfaceLanguage } from '../../core/languages/interface.ts';
import type { Delivery } from './delivery.ts';
import type { Flag } from './flag.ts';

export interface RoundTables {
  rounds: Delivery & {
    id: string;
    kind: 'hangman' | 'together' | 'challenge' | 'race';
    guildId: string;
    channelId: string;
    /** Unique while a round that needs the channel to itself is live; otherwise null. */
    slot: string | null;
    starterId: string | null;
    /** Who stopped the round, if a person did. */
    stopperId: string | null;
    /** Whether the starter chose the word. */
    hosted: Flag;
    word: string;
    language: WordLanguage;
    boardLanguage: InterfaceLanguage;
    /** JSON that only the round's mode understands. It names no person. */
    state: string;
    startedAt: number;
    /**
     * Whether the round waits for its deadline to open, with no board and no moves. Without a
     * deadline, it is in line behind the channel's round.
     */
    pending: Flag;
    /** Null once the round has ended, and for one that never runs out. */
    deadline: number | null;
    /** How far ahead the deadline was when it was set. */
    waitMs: number | null;
    ending: 'won' | 'lost' | 'expired' | 'stopped' | null;
    /** Null for a live round, and where the moment is not known. */
    endedAt: number | null;
    /** Whether a newer round of its kind has opened in the channel, for modes that ask. */
    superseded: Flag;
    /** Hashes of people who know the word and have deleted their data. Emptied at the end. */
    barred: string;
    /** The newest chat message that was weighed as a guess, or else the round's first board. */
    heardId: string | null;
    version: number;
  };
  /** A race goes by the id of its lobby's round. */
  racers: { raceId: string; userId: string; firstWord: number };
  /** When a private attempt began and ended, in milliseconds of play since its round opened. */
  attemptTimes: { roundId: string; userId: string; beganMs: number; endedMs: number | null };
  moves: { roundId: string; turn: number; userId: string | null; guess: string; playedAt: number };
  /** When players could last reach the process whose first shard this is. */
  heartbeats: { shard: number; seenAt: number };
}
