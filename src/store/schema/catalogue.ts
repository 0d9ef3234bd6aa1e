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
  };
}
