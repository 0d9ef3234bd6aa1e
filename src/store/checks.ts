import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { type DatabaseLocation, inspectDatabase } from './database.ts';
import { DatabaseRefusal } from './database-refusal.ts';
import { isUpToDate } from './migrate.ts';
import { checkWritable } from './sqlite-file.ts';
import type { Db } from './tables.ts';

const ANSWER_WITHIN_MS = 2000;

export function isAnswering(db: Db): Promise<boolean> {
  const answered = db.selectFrom('servers').select('guildId').limit(1).execute();
  return Promise.race([
    answered.then(() => true).catch(() => false),
    sleep(ANSWER_WITHIN_MS, false, { ref: false }),
  ]);
}

/** Refuses what a start would refuse, but changes nothing and does not mind a running bot. */
export async function checkDatabase(
  location: DatabaseLocation,
): Promise<'absent' | 'outdated' | 'current'> {
  if (location.kind === 'sqlite') {
    checkWritable(location.path);
    if (!existsSync(location.path)) return 'absent';
  }
  const db = await inspectDatabase(location);
  try {
    if (await isUpToDate(db)) return 'current';
    if (location.kind === 'postgres') await checkMayCreate(db);
    return 'outdated';
  } finally {
    await db.destroy();
  }
}

/** Since PostgreSQL 15, a user who does not own the database may not create tables. */
async function checkMayCreate(db: Db): Promise<void> {
  const allowed = sql<boolean | null>`has_schema_privilege(current_schema(), 'create')`;
  const row = await db.selectNoFrom(allowed.as('allowed')).executeTakeFirst();
  if (row?.allowed) return;
  throw new DatabaseRefusal(
    'This PostgreSQL user may not create tables. Make it the owner of the database.',
  );
}
