import { type Migration, Migrator } from 'kysely';
import { DatabaseRefusal } from './database-refusal.ts';
import * as tables from './migrations/0001-tables.ts';
import type { Db } from './tables.ts';

// A released migration is never edited: add another.
const MIGRATIONS: Record<string, Migration> = { '0001-tables': tables };

export async function migrate(db: Db): Promise<void> {
  const provider = { getMigrations: async () => MIGRATIONS };
  const { error } = await new Migrator({ db: db.withoutPlugins(), provider }).migrateToLatest();
  if (error) throw error;
}

/** The migrations that have run. Only reads, and refuses a database from a newer release. */
export async function appliedMigrations(db: Db): Promise<string[]> {
  const plain = db.withoutPlugins().withTables<{ kysely_migration: { name: string } }>();
  const tables = await plain.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === 'kysely_migration')) return [];

  const rows = await plain.selectFrom('kysely_migration').select('name').execute();
  const unknown = rows.find(({ name }) => !(name in MIGRATIONS));
  if (unknown) {
    throw new DatabaseRefusal(
      `The database comes from a newer release of Wordhall (it has migration ${unknown.name}). Upgrade Wordhall, or restore a backup made by this release.`,
    );
  }
  return rows.map(({ name }) => name);
}
