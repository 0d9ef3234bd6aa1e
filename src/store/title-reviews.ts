import { ALL_TIME, DAY } from '../core/calendar.ts';
import { changeServer } from './servers.ts';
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

/** Brings the next review forward, if it is due later than that. */
export async function reviewBy(db: Db, guildId: string, dueAt: number): Promise<void> {
  await db
    .updateTable('titleReviews')
    .set({ dueAt })
    .where('guildId', '=', guildId)
    .where('dueAt', '>', dueAt)
    .execute();
}

/** Also those that are due further ahead than any review can be, as a wrong clock has set them. */
export function reviewsDue(db: Db, now: number): Promise<{ guildId: string }[]> {
  return db
    .selectFrom('servers')
    .leftJoin('titleReviews as reviews', 'reviews.guildId', 'servers.guildId')
    .select('servers.guildId')
    .where('removedAt', 'is', null)
    .where((eb) =>
      eb.or([
        eb('dueAt', 'is', null),
        eb('dueAt', '<=', now),
        eb('dueAt', '>', now + DAY),
        eb('workingFrom', 'is not', null),
        eb('reviews.ranking', '!=', eb.ref('servers.ranking')),
      ]),
    )
    .execute();
}

/**
 * Gives the day from which titles are to be worked out. What changes from here on is noted for the
 * next review, and this one stays due until `endReview`.
 */
export function beginReview(
  db: Db,
  guildId: string,
  { today, dueAt }: { today: number; dueAt: number },
): Promise<number> {
  return db.transaction().execute(async (tx) => {
    // The ledger locks the same row, so each of its changes falls wholly before or after this.
    const { ranking } = await changeServer(tx, guildId, {});
    const last = await tx
      .selectFrom('titleReviews')
      .selectAll()
      .where('guildId', '=', guildId)
      .executeTakeFirst();
    const workingFrom =
      last?.ranking === ranking
        ? Math.min(last.fromDay, last.workingFrom ?? today, today)
        : ALL_TIME.first;
    const review = { guildId, fromDay: today, workingFrom, ranking, dueAt };
    await tx
      .insertInto('titleReviews')
      .values(review)
      .onConflict((conflict) => conflict.column('guildId').doUpdateSet(review))
      .execute();
    return workingFrom;
  });
}

export async function endReview(db: Db, guildId: string): Promise<void> {
  await db
    .updateTable('titleReviews')
    .set({ workingFrom: null })
    .where('guildId', '=', guildId)
    .execute();
}
