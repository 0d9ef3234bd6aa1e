import type { Generated } from 'kysely';
import type { Flag } from './flag.ts';

export interface CatalogueTables {
  /** A game that a server has taught, or what it has changed about a built-in one. */
  serverGames: {
    guildId: string;
    id: string;
    /** A `GameDefinition` as JSON. Null for a built-in game. */
    definition: string | null;
    name: string | null;
    off: Generated<Flag>;
    /** The further forms of its share text, as JSON. */
    forms: Generated<string>;
    /** Set for a taught game that is gone. Its name and scoring stay, for what refers to it. */
    forgotten: Generated<Flag>;
    /** Set until the results of a game that a manager forgot have all been deleted. */
    purging: Generated<Flag>;
  };

  /** Channels whose history has yet to be read for the pastes of one game. */
  gameReadings: {
    guildId: string;
    game: string;
    channelId: string;
    /** The interaction that asked for it. A later one starts the reading over. */
    requestId: string;
    since: number;
    /** The oldest message read so far. */
    beforeId: string | null;
    pages: Generated<number>;
  };
}
