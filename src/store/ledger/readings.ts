import { createHash } from 'node:crypto';
import type { Db, Tables } from '../tables.ts';

// What a catch-up has to read, and what it must leave alone.

export type OwedReading = Tables['owedReadings'];

/** Keeps catch-up from recording what a player wrote, or what was written in a server, until now. */
export async function closeHistory(db: Db, id: string, closedAt: number): Promise<void> {
  await db
    .insertInto('readLimits')
    .values({ subject: subjectOf(id), closedAt })
    .onConflict((conflict) =>
      conflict
        .column('subject')
        .doUpdateSet({ closedAt })
        .where('readLimits.closedAt', '<', closedAt),
    )
    .execute();
}

/** The latest moment up to which the history of any of these players and servers is closed. */
export async function historyClosedAt(db: Db, ids: readonly string[]): Promise<number | undefined> {
  const limit = await db
    .selectFrom('readLimits')
    .select('closedAt')
    .where('subject', 'in', ids.map(subjectOf))
    .orderBy('closedAt', 'desc')
    .executeTakeFirst();
  return limit?.closedAt;
}

/** Closes the history of a player who deletes their data. */
export async function noteErasure(db: Db, userId: string, now: number): Promise<void> {
  await closeHistory(db, userId, now);
  await db
    .updateTable('readLimits')
    .set({ erased: 1 })
    .where('subject', '=', subjectOf(userId))
    .execute();
}

export async function hasErasedData(db: Db, userId: string): Promise<boolean> {
  const limit = await db
    .selectFrom('readLimits')
    .select('erased')
    .where('subject', '=', subjectOf(userId))
    .executeTakeFirst();
  return limit?.erased === 1;
}

export async function pruneReadLimits(db: Db, before: number): Promise<void> {
  await db.deleteFrom('readLimits').where('closedAt', '<', before).execute();
}

/** A reading that is already owed reaches further back, and stays. */
export async function oweReading(db: Db, reading: OwedReading): Promise<void> {
  await db
    .insertInto('owedReadings')
    .values(reading)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function findOwedReading(db: Db, guildId: string): Promise<OwedReading | undefined> {
  return db
    .selectFrom('owedReadings')
    .selectAll()
    .where('guildId', '=', guildId)
    .executeTakeFirst();
}

export async function finishReading(db: Db, guildId: string): Promise<void> {
  await db.deleteFrom('owedReadings').where('guildId', '=', guildId).execute();
}

/** A hash, as it outlives the data of a player who has deleted theirs. */
function subjectOf(id: string): string {
  return createHash('sha256').update(id).digest('hex');
}
