import type { Generated, Kysely } from 'kysely';
import type { GameId } from '../core/games.ts';
import type { Language } from '../core/language.ts';
import type { Colours } from '../core/scoring.ts';

// Discord ids are text, moments are milliseconds, and days are as in core/calendar.ts.

/** SQLite has no booleans, and the same SQL has to serve both databases. */
export type Flag = 0 | 1;

export function flag(value: boolean): Flag {
  return value ? 1 : 0;
}

/** Stands where a server's id would, for DMs and for servers that the bot is not in. */
export const NO_SERVER = '';

export interface Tables {
  players: {
    userId: string;
    language: Language | null;
    timeZone: string | null;
    colours: Colours | null;
    hard: Generated<Flag>;
    optedOut: Generated<Flag>;
  };
  servers: {
    guildId: string;
    language: Language | null;
    timeZone: string | null;
    colours: Colours | null;
    allowOffensive: Generated<Flag>;
    tracking: Generated<Flag>;
    trackingChannelId: string | null;
    cards: Generated<Flag>;
    removedAt: number | null;
  };
  /** Names as last seen, for pictures and for lists that must read well on any client. */
  members: { guildId: string; userId: string; name: string; username: string };
  dailyAnswers: { language: Language; day: number; word: string; cycle: number };
  games: {
    id: string;
    userId: string;
    /** Unique for a player, which is what gives them one go at a day or a challenge. */
    slot: string;
    language: Language;
    /** Set for a daily game. */
    day: number | null;
    /** Set for a go at a challenge. */
    roundId: string | null;
    answer: string;
    /** Separated by spaces. */
    guesses: string;
    hard: Flag;
    finished: Flag;
    version: number;
    touchedAt: number;
  };
  rounds: {
    id: string;
    kind: 'hangman' | 'together' | 'challenge';
    guildId: string;
    channelId: string;
    /** Unique while a round that needs the channel to itself is live; otherwise null. */
    slot: string | null;
    starterId: string | null;
    /** Whether the starter chose the word. */
    hosted: Flag;
    word: string;
    language: Language;
    boardLanguage: Language;
    /** JSON, whose shape is up to the kind. */
    options: string;
    startedAt: number;
    /** When a live round runs out. Null once it has ended. */
    deadline: number | null;
    ending: 'won' | 'lost' | 'expired' | 'stopped' | null;
    version: number;
    messageId: string | null;
    /** When the board is next to be drawn. Null while it shows the newest version. */
    redrawAt: number | null;
  };
  moves: { roundId: string; turn: number; userId: string | null; guess: string; playedAt: number };
  hangmanScores: {
    roundId: string;
    userId: string;
    guildId: string;
    points: number;
    solved: Flag;
    endedAt: number;
  };
  results: {
    guildId: string;
    game: GameId;
    day: number;
    userId: string;
    guesses: number | null;
    hard: Flag;
    /** One letter a tile (c, p or a), with a space between rows. */
    grid: string;
    /** See `AUTHORITY` in results.ts. */
    authority: number;
    messageId: string | null;
    statedAt: number;
  };
  recaps: {
    guildId: string;
    /** Null while recaps are off. */
    channelId: string | null;
    hour: number;
    dueAt: number | null;
    /** The last day that has had its recap. */
    lastDay: number | null;
    /** The last day for which posting was begun, and so may have succeeded unseen. */
    triedDay: number | null;
  };
  imports: {
    channelId: string;
    guildId: string;
    id: string;
    language: Language;
    /** The oldest message read so far. */
    beforeId: string | null;
    scanned: number;
    found: number;
    state: 'reading' | 'done' | 'refused';
    progressChannelId: string;
    progressMessageId: string | null;
  };
}

export type Db = Kysely<Tables>;
