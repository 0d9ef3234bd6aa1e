import type { Generated } from 'kysely';
import type { InterfaceLanguage } from '../../core/languages/interface.ts';
import type { Flag } from './flag.ts';

export interface FileImportTables {
  /** One file of results. Its claims have its id for their `messageId`. */
  fileImports: {
    id: string;
    guildId: string;
    /** Where its progress is shown. */
    channelId: string;
    language: InterfaceLanguage;
    /** `abandoned`: the bot stopped while `storing`, so what had been stored was taken out again. */
    state: 'storing' | 'settling' | 'done' | 'undoing' | 'undone' | 'abandoned';
    /** How many claims it stored. */
    total: Generated<number>;
    /** The claims of earlier days have been handled, in the present state. */
    nextDay: Generated<number>;
    handled: Generated<number>;
    /** How many of the claims counted when they were settled. */
    counting: Generated<number>;
    messageId: string | null;
    posting: Generated<Flag>;
    redrawAt: number | null;
    version: Generated<number>;
  };
}
