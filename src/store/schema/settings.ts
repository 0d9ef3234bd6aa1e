import type { Generated } from 'kysely';
import type { Scene } from '../../core/hangman/scenes.ts';
import type { InterfaceLanguage } from '../../core/languages/interface.ts';
import type { Ranking } from '../../core/standings.ts';
import type { Colours } from '../../core/wordle/scoring.ts';
import type { Flag } from './flag.ts';

export interface SettingsTables {
  players: {
    userId: string;
    language: InterfaceLanguage | null;
    timeZone: string | null;
    timeZoneSetAt: number | null;
    colours: Colours | null;
    hard: Generated<Flag>;
    optedOut: Generated<Flag>;
    /** Whether other finishers of the daily word are kept from seeing this player's letters. */
    privateLetters: Generated<Flag>;
    /** The shared Wordle that they last picked for `/wordle guess`, and when. */
    chosenRoundId: string | null;
    chosenAt: number | null;
  };
  servers: {
    guildId: string;
    language: InterfaceLanguage | null;
    timeZone: string | null;
    timeZoneSetAt: number | null;
    colours: Colours | null;
    allowOffensive: Generated<Flag>;
    tracking: Generated<Flag>;
    trackingChannelId: string | null;
    cards: Generated<Flag>;
    scene: Generated<Scene>;
    ranking: Generated<Ranking>;
    /** Where a hangman round is always open. */
    hangmanChannelId: string | null;
    /** Where the board of the day is posted with the day's first result. */
    todayChannelId: string | null;
    /** Whether the bot has introduced itself. */
    greeted: Generated<Flag>;
    removedAt: number | null;
  };
  /** Names as last seen, for pictures and for lists that must read well on any client. */
  members: {
    guildId: string;
    userId: string;
    name: string;
    username: string;
    avatar: string | null;
    /** Whether they have left the server, which takes them off its tables. */
    departed: Generated<Flag>;
    /** What `departed` was when their crowns and the messages that show them last followed it. */
    settledDeparted: Generated<Flag>;
    /** When Discord was last asked whether they are still a member. */
    checkedAt: number | null;
  };
}
