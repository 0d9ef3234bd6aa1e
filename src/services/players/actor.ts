import type { WordLanguage } from '../../core/languages/index.ts';
import type { InterfaceLanguage } from '../../core/languages/interface.ts';
import type { Person } from '../../core/person.ts';
import type { Colours } from '../../core/wordle/scoring.ts';
import type { Player } from '../../store/players.ts';
import type { Server } from '../../store/servers.ts';

/** What is known of a player as they ask for something, or as the bot turns to them. */
export interface Whereabouts {
  readonly userId: string;
  /** `NO_SERVER` in DMs, and in servers that the bot is not in. */
  readonly guildId: string;
  /** Whether it is their DM with the bot. */
  readonly isDm: boolean;
  /** Discord tells these two with an interaction, and not with a message. */
  readonly appLanguage?: InterfaceLanguage | undefined;
  readonly guildLanguage?: InterfaceLanguage | undefined;
}

interface Channel {
  readonly guildId: string;
  readonly channelId: string;
}

/** A player's languages, zone and day, which are the same by every way in. */
export interface Profile {
  readonly player: Player;
  /** Where they are. Has the id `NO_SERVER` in DMs, and in servers that the bot is not in. */
  readonly server: Server;
  readonly isDm: boolean;
  /** Whose settings stand in for their own: `server`, or outside one the server they play in. */
  readonly home: Server;
  /** In a DM, where they asked for reminders. */
  readonly remindedFrom: Channel | undefined;
  /** Of private replies. */
  readonly language: InterfaceLanguage;
  readonly publicLanguage: InterfaceLanguage;
  /** Of the word, in a private game that names none. */
  readonly gameLanguage: WordLanguage;
  /** False where that is only the language of their last game, or English for want of one. */
  readonly isGameLanguageKnown: boolean;
  readonly colours: Colours;
  readonly timeZone: string;
  /** Their date. A change of zone can keep their daily word on another day: see `todayOf`. */
  readonly today: number;
}

/** A player who is doing something, by a command, a control or a typed message. */
export interface Actor extends Profile {
  readonly person: Person;
  readonly channelId: string;
  /** The interaction's or message's id. A new game gets it, so a repeated request opens one game. */
  readonly requestId: string;
}
