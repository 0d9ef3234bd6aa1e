import { type Migration, Migrator } from 'kysely';
import { DatabaseRefusal } from './database-refusal.ts';
import { createTables } from './migrations/0001-tables.ts';
import { addSettings } from './migrations/0002-settings.ts';
import { addRoundState } from './migrations/0003-rounds.ts';
import { addHangmanNight } from './migrations/0004-hangman.ts';
import { addWordLists } from './migrations/0005-word-lists.ts';
import { addResultLedger } from './migrations/0006-results.ts';
import { addGameOptions } from './migrations/0007-games.ts';
import { addDayBoards } from './migrations/0008-recaps.ts';
import { addRegistration } from './migrations/0009-registration.ts';
import { addCards } from './migrations/0010-cards.ts';
import { addPrivateGames } from './migrations/0011-private-games.ts';
import { addStandingMessages } from './migrations/0012-standing-messages.ts';
import { addRaces } from './migrations/0013-races.ts';
import { addHangmanLetters } from './migrations/0014-hangman-letters.ts';
import { addListLanguages } from './migrations/0015-list-languages.ts';
import { allowDecimalScores } from './migrations/0017-decimal-scores.ts';
import { addCatalogue } from './migrations/0018-catalogue.ts';
import { addRanking } from './migrations/0019-ranking.ts';
import { addSeasons } from './migrations/0020-seasons.ts';
import { addFileImports } from './migrations/0022-file-imports.ts';
import { addRoundStoppers } from './migrations/0023-round-stoppers.ts';
import { addStreakLengths } from './migrations/0024-streak-lengths.ts';
import type { Db } from './tables.ts';

// A released migration is never edited: add another.
const MIGRATIONS: Record<string, Migration> = {
  '0001-tables': { up: createTables },
  '0002-settings': { up: addSettings },
  '0003-rounds': { up: addRoundState },
  '0004-hangman': { up: addHangmanNight },
  '0005-word-lists': { up: addWordLists },
  '0006-results': { up: addResultLedger },
  '0007-games': { up: addGameOptions },
  '0008-recaps': { up: addDayBoards },
  '0009-registration': { up: addRegistration },
  '0010-cards': { up: addCards },
  '0011-private-games': { up: addPrivateGames },
  '0012-standing-messages': { up: addStandingMessages },
  '0013-races': { up: addRaces },
  '0014-hangman-letters': { up: addHangmanLetters },
  '0015-list-languages': { up: addListLanguages },
  '0017-decimal-scores': { up: allowDecimalScores },
  '0018-catalogue': { up: addCatalogue },
  '0019-ranking': { up: addRanking },
  '0020-seasons': { up: addSeasons },
  '0022-file-imports': { up: addFileImports },
  '0023-round-stoppers': { up: addRoundStoppers },
  '0024-streak-lengths': { up: addStreakLengths },
};

export async function migrate(db: Db): Promise<void> {
  const provider = { getMigrations: async () => MIGRATIONS };
  const { error } = await new Migrator({ db: db.withoutPlugins(), provider }).migrateToLatest();
  if (error) throw refusalFor(error);
}

/** The first query also opens the database, so its error may be a refusal already. */
export function refusalFor(error: unknown): DatabaseRefusal {
  if (error instanceof DatabaseRefusal) return error;
  return new DatabaseRefusal(
    `Cannot bring the database up to date (${error instanceof Error ? error.message : error}). Check that Wordhall may create tables in it, and that it serves nothing else.`,
    { cause: error },
  );
}

/** Whether every migration has run. Only reads, and refuses a database from a newer release. */
export async function isUpToDate(db: Db): Promise<boolean> {
  const plain = db.withoutPlugins().withTables<{ kysely_migration: { name: string } }>();
  const tables = await plain.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === 'kysely_migration')) return false;

  const rows = await plain.selectFrom('kysely_migration').select('name').execute();
  const unknown = rows.find(({ name }) => !(name in MIGRATIONS));
  if (unknown) {
    throw new DatabaseRefusal(
      `The database comes from a newer release of Wordhall (it has migration ${unknown.name}). Upgrade Wordhall, or restore a backup made by this release.`,
    );
  }
  return rows.length === Object.keys(MIGRATIONS).length;
}
