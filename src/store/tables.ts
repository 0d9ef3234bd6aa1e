import type { Kysely } from 'kysely';
import type { CatalogueTables } from './schema/catalogue.ts';
import type { FileImportTables } from './schema/file-imports.ts';
import type { GameTables } from './schema/games.ts';
import type { HangmanTables } from './schema/hangman.ts';
import type { RecapTables } from './schema/recaps.ts';
import type { RegistrationTables } from './schema/registration.ts';
import type { ResultTables } from './schema/results.ts';
import type { RoundTables } from './schema/rounds.ts';
import type { SeasonTables } from './schema/seasons.ts';
import type { SettingsTables } from './schema/settings.ts';
import type { StandingMessageTables } from './schema/standing-messages.ts';
import type { WordListTables } from './schema/word-lists.ts';

export { type Flag, flag } from './schema/flag.ts';

/** Stands where a server's id would, for DMs and for servers that the bot is not in. */
export const NO_SERVER = '';

/** Discord ids are text, moments are milliseconds, and days are as in core/calendar.ts. */
export type Tables = SettingsTables &
  GameTables &
  RoundTables &
  HangmanTables &
  ResultTables &
  FileImportTables &
  CatalogueTables &
  StandingMessageTables &
  RecapTables &
  SeasonTables &
  RegistrationTables &
  WordListTables;

export type Db = Kysely<Tables>;
