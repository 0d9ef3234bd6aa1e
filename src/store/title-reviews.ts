import type { Db } from './tables.ts';

/**
 * Has a server's titles worked out again, for the periods that end on `day` or later. It writes
 * nothing for a day that is left to the next review anyway, as today is.
 */
export async function outdateTitles(db: Db, guildId: string, day: number): Promise<void> {
  await db
    .updateTable('titleReviews')
    .set({ fromDay: day, dueAt: 0 })
    .where('guildId', '=', guildId)
    .where('fromDay', '>', day)
    .execute();
}
