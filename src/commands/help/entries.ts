import type { Button } from '../../discord/controls.ts';
import type { Precondition } from '../../discord/routes.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { Context } from '../kit/context.ts';
import { byManager, inServer } from '../kit/preconditions.ts';
import { remindButton } from '../reminders/ids.ts';
import { type PageName, pageButton } from './ids.ts';

/** Runs a command. A form first asks for the options that it requires, and for the one in `ask`. */
interface CommandEntry {
  readonly name: keyof Messages['help']['entries'];
  readonly command: string;
  readonly ask?: string;
  /** The option that gets a text box. The others are picked from their suggestions. */
  readonly typed?: string;
}

/** A further page, or something that has a button of its own and no command. */
interface ButtonEntry {
  button(t: Messages): Button;
  readonly requires: readonly Precondition<Context>[];
}

export type Entry = CommandEntry | ButtonEntry;

export const ENTRIES: Record<Exclude<PageName, 'home'>, readonly Entry[]> = {
  alone: [
    { name: 'daily', command: 'wordle play' },
    { name: 'practice', command: 'wordle practice' },
    { name: 'pastDay', command: 'wordle play', ask: 'date' },
    { name: 'coach', command: 'wordle coach' },
    { name: 'share', command: 'wordle share' },
    { name: 'grid', command: 'wordle grid' },
  ],
  together: [
    { name: 'hangman', command: 'hangman start' },
    { name: 'match', command: 'hangman start', ask: 'rounds' },
    { name: 'host', command: 'hangman host' },
    { name: 'ownWords', command: 'hangman start', ask: 'list' },
    { name: 'race', command: 'wordle race' },
    { name: 'together', command: 'wordle together' },
    { name: 'challenge', command: 'wordle challenge' },
  ],
  standings: [
    { name: 'today', command: 'wordle today' },
    { name: 'leaderboard', command: 'wordle leaderboard' },
    { name: 'season', command: 'season show' },
    { name: 'year', command: 'wordle year' },
    { name: 'stats', command: 'wordle stats' },
    { name: 'versus', command: 'wordle versus' },
    { name: 'hangmanScores', command: 'hangman leaderboard' },
    { name: 'games', command: 'games' },
  ],
  own: [
    { name: 'settings', command: 'settings' },
    { button: remindButton, requires: [inServer] },
    { name: 'privacy', command: 'privacy' },
  ],
  manage: [
    { name: 'games', command: 'games' },
    { name: 'startSeason', command: 'season start', ask: 'role', typed: 'name' },
    { name: 'endSeason', command: 'season end' },
    { button: (t) => pageButton(t, 'results'), requires: [byManager] },
    { button: (t) => pageButton(t, 'lists'), requires: [byManager] },
  ],
  results: [
    { name: 'importChat', command: 'import' },
    { name: 'importFile', command: 'results import' },
    { name: 'undoImport', command: 'results undo' },
    { name: 'export', command: 'results export' },
    { name: 'void', command: 'results void' },
    { name: 'exclude', command: 'results exclude' },
    { name: 'restore', command: 'results restore' },
  ],
  lists: [
    { name: 'lists', command: 'words show' },
    { name: 'addList', command: 'words add' },
    { name: 'removeList', command: 'words remove' },
  ],
};

export const COMMAND_ENTRIES = Object.values(ENTRIES)
  .flat()
  .filter((entry) => 'command' in entry);
