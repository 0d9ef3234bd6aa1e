import type { Generated } from 'kysely';
import type { Colours } from '../../core/wordle/scoring.ts';
import type { Delivery } from './delivery.ts';
import type { Flag } from './flag.ts';

/** What a message shows of its server's results. Any change to these puts it out of date. */
interface Shown {
  /** The first and the last of its days. Both are 0 in a message about no day. */
  firstDay: Generated<number>;
  day: Generated<number>;
  /** The message whose results it shows. */
  pasteId: string | null;
  /** The one player whom it is about. It is taken down with their data. */
  userId: string | null;
  /** When time alone changes it: a board's day ends, or a recap may tell the word. */
  changesAt: number | null;
}

export interface StandingMessageTables {
  /** The bot's messages that show results, for as long as they are kept in step with them. */
  standingMessages: Shown &
    Omit<Delivery, 'posting'> & {
      id: string;
      kind: 'recap' | 'board' | 'card' | 'year' | 'season';
      guildId: string;
      channelId: string;
      /** A recap names the champions of the periods that end from this day up to its own. */
      championsFrom: number | null;
      /** The colours of whoever asked for a card. */
      colours: Colours | null;
      /** A hash of what the message is known to hold. */
      fingerprint: string | null;
      /** A message that a player has asked to have replaced by one at the bottom of the channel. */
      buriedId: string | null;
      posting: Generated<Flag>;
      /** Goes up whenever the message becomes out of date. */
      version: Generated<number>;
    };
}
