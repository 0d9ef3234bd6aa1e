import type { ExpressionBuilder, ExpressionWrapper, SqlBool } from 'kysely';
import { inBatches } from '../../core/batches.ts';
import { MINUTE } from '../../core/calendar.ts';
import type { Db, Tables } from '../tables.ts';

/** A note that one follower has one message or day to bring up to date. */
export type Mark = Tables['resultMarks'];
type MarkKey = Pick<Mark, 'guildId' | 'follower' | 'subject'>;

const MARKS_AT_ONCE = 500;
/** The furthest ahead that a mark may be postponed. */
export const LONGEST_DELAY_MS = 10 * MINUTE;

/** Marking again raises the version, so that work already under way does not clear the mark. */
export async function addMarks(db: Db, keys: readonly MarkKey[], dueAt: number): Promise<void> {
  for (const batch of inBatches(keys, MARKS_AT_ONCE)) {
    await db
      .insertInto('resultMarks')
      .values(batch.map((key) => ({ ...key, version: 0, attempts: 0, dueAt })))
      .onConflict((conflict) =>
        conflict
          .columns(['guildId', 'follower', 'subject'])
          .doUpdateSet((eb) => ({ version: eb('resultMarks.version', '+', 1), dueAt })),
      )
      .execute();
  }
}

export function queuesDue(db: Db, by: number): Promise<Pick<Mark, 'guildId' | 'follower'>[]> {
  return db
    .selectFrom('resultMarks')
    .select(['guildId', 'follower'])
    .distinct()
    .where((eb) => isDue(eb, by))
    .execute();
}

/** The newest marks that are due, oldest first, so that a backlog does not hold up a new paste. */
export async function marksDue(
  db: Db,
  { guildId, follower }: Pick<Mark, 'guildId' | 'follower'>,
  by: number,
  limit: number,
): Promise<Mark[]> {
  const marks = await db
    .selectFrom('resultMarks')
    .selectAll()
    .where((eb) => eb.and({ guildId, follower }))
    .where((eb) => isDue(eb, by))
    .orderBy('dueAt', 'desc')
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

export async function postponeMark(
  db: Db,
  { guildId, follower, subject, attempts }: Mark,
  dueAt: number,
): Promise<void> {
  await db
    .updateTable('resultMarks')
    .set({ attempts: attempts + 1, dueAt })
    .where((eb) => eb.and({ guildId, follower, subject }))
    .execute();
}

/** Also a mark that only seems to lie ahead, because the clock has been set back since. */
function isDue(
  eb: ExpressionBuilder<Tables, 'resultMarks'>,
  by: number,
): ExpressionWrapper<Tables, 'resultMarks', SqlBool> {
  return eb.or([
    eb('dueAt', '<=', by),
    eb('attempts', '=', 0),
    eb('dueAt', '>', by + LONGEST_DELAY_MS),
  ]);
}
