import { sql } from 'kysely';
import { inBatches } from '../core/batches.ts';
import { MINUTE } from '../core/calendar.ts';
import type { Db } from './tables.ts';

/** Both databases limit the values in one statement. */
const IDS_AT_ONCE = 500;
/** A deadline further in the past than this was set on another clock, or it would have been met. */
const OVERDUE_AT_MOST_MS = 5000;

export function roundsOverdue(db: Db, by: number): Promise<{ id: string; guildId: string }[]> {
  return db.selectFrom('rounds').select(['id', 'guildId']).where('deadline', '<=', by).execute();
}

/**
 * Gives each round as long after `to` as it had left at `from`, and never more than its whole
 * wait. Boards name the deadline, so a shift of over a minute marks them for a redraw.
 */
export async function moveDeadlines(
  db: Db,
  ids: readonly string[],
  { from, to }: { from: number; to: number },
): Promise<void> {
  const outdate = Math.abs(to - from) > MINUTE;
  const left = sql`deadline - ${from}`;
  const deadline = sql<number>`${to} + case
    when ${left} between ${-OVERDUE_AT_MOST_MS} and wait_ms then ${left} else wait_ms end`;
  const redrawAt = sql<number | null>`case when pending = 0 then ${to} else redraw_at end`;
  for (const batch of inBatches(ids, IDS_AT_ONCE)) {
    await db
      .updateTable('rounds')
      .set((eb) => ({ deadline, version: eb('version', '+', 1), ...(outdate && { redrawAt }) }))
      .where('id', 'in', batch)
      .where('deadline', 'is not', null)
      .execute();
  }
}

export async function bringDeadlineForward(db: Db, id: string, deadline: number): Promise<void> {
  await db.updateTable('rounds').set({ deadline }).where('id', '=', id).execute();
}

export async function lastHeartbeat(db: Db, shard: number): Promise<number | undefined> {
  const row = await db
    .selectFrom('heartbeats')
    .select('seenAt')
    .where('shard', '=', shard)
    .executeTakeFirst();
  return row?.seenAt;
}

export async function saveHeartbeat(db: Db, shard: number, seenAt: number): Promise<void> {
  await db
    .insertInto('heartbeats')
    .values({ shard, seenAt })
    .onConflict((conflict) => conflict.column('shard').doUpdateSet({ seenAt }))
    .execute();
}
