import { inBatches } from '../../core/batches.ts';
import type { Db, Tables } from '../tables.ts';

/** A note that one follower has one message or day to bring up to date. */
export type Mark = Tables['resultMarks'];
type MarkKey = Pick<Mark, 'guildId' | 'follower' | 'subject'>;
/** Marks that have failed wait in a queue of their own, where they hold up no new one. */
export type Queue = Pick<Mark, 'guildId' | 'follower' | 'failed'>;

const MARKS_AT_ONCE = 500;

/** Marking again raises the version, so that work already under way does not clear the mark. */
export async function addMarks(db: Db, keys: readonly MarkKey[], markedAt: number): Promise<void> {
  const fresh = { failed: 0, markedAt } as const;
  for (const batch of inBatches(keys, MARKS_AT_ONCE)) {
    await db
      .insertInto('resultMarks')
      .values(batch.map((key) => ({ ...key, ...fresh, version: 0 })))
      .onConflict((conflict) =>
        conflict
          .columns(['guildId', 'follower', 'subject'])
          .doUpdateSet((eb) => ({ ...fresh, version: eb('resultMarks.version', '+', 1) })),
      )
      .execute();
  }
}

export function queuesWithMarks(db: Db): Promise<Queue[]> {
  return db
    .selectFrom('resultMarks')
    .select(['guildId', 'follower', 'failed'])
    .distinct()
    .execute();
}

/** The newest marks, oldest first, so that a backlog does not hold up a new paste. */
export async function marksIn(db: Db, queue: Queue, limit: number): Promise<Mark[]> {
  const marks = await db
    .selectFrom('resultMarks')
    .selectAll()
    .where((eb) => eb.and(queue))
    .orderBy('markedAt', 'desc')
    .orderBy('subject', 'desc')
    .limit(limit)
    .execute();
  return marks.reverse();
}

export async function clearMark(
  db: Db,
  { guildId, follower, subject, version }: Mark,
): Promise<void> {
  await db
    .deleteFrom('resultMarks')
    .where((eb) => eb.and({ guildId, follower, subject, version }))
    .execute();
}

export async function failMark(db: Db, { guildId, follower, subject }: Mark): Promise<void> {
  await db
    .updateTable('resultMarks')
    .set({ failed: 1 })
    .where((eb) => eb.and({ guildId, follower, subject, failed: 0 }))
    .execute();
}
