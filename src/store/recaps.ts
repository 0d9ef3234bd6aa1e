import type { Selectable } from 'kysely';
import { DAY } from '../core/calendar.ts';
import type { Db, Tables } from './tables.ts';

export type RecapSchedule = Selectable<Tables['recaps']>;

export function findRecapSchedule(db: Db, guildId: string): Promise<RecapSchedule | undefined> {
  return db.selectFrom('recaps').selectAll().where('guildId', '=', guildId).executeTakeFirst();
}

/**
 * Keeps the days that have had their recap, so that a new hour or channel repeats none. Champions
 * are not owed for the time that recaps are off.
 */
export function saveRecapSchedule(
  db: Db,
  schedule: Pick<RecapSchedule, 'guildId' | 'channelId' | 'hour' | 'dueAt'>,
): Promise<RecapSchedule> {
  const championsFrom = schedule.dueAt === null ? null : undefined;
  return db
    .insertInto('recaps')
    .values(schedule)
    .onConflict((conflict) =>
      conflict.column('guildId').doUpdateSet({ ...schedule, championsFrom }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Also those that are due further ahead than any recap can be, as a wrong clock has set them. */
export function recapsDue(db: Db, by: number): Promise<RecapSchedule[]> {
  return db
    .selectFrom('recaps')
    .selectAll()
    .where((eb) => eb('dueAt', '<=', by).or('dueAt', '>', by + 5 * DAY))
    .orderBy('dueAt')
    .execute();
}

/** Moves a schedule on unless someone else did first, and says whether it did. */
export async function advanceRecap(
  db: Db,
  { guildId, dueAt }: RecapSchedule,
  changes: { dueAt: number; lastDay?: number; championsFrom?: number; awaitsActivityFrom?: number },
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('recaps')
    .set({ awaitsActivityFrom: null, ...changes })
    .where('guildId', '=', guildId)
    .where('dueAt', '=', dueAt)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}
