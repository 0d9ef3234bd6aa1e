import { sql } from 'kysely';
import { inspectDatabase } from './database.ts';
import { createFile } from './new-file.ts';
import type { SqliteFile } from './sqlite-file.ts';

/** Copies the database as it stands at one moment, under the same key, while a bot goes on. */
export async function backUp(source: SqliteFile, path: string): Promise<void> {
  const db = await inspectDatabase(source);
  try {
    await createFile(path, async (draft) => {
      await sql`vacuum into ${draft}`.execute(db);
      // Opening it checks every page, so a copy that could not be restored is never kept.
      await (await inspectDatabase({ ...source, path: draft })).destroy();
    });
  } finally {
    await db.destroy();
  }
}
