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

/** Has all titles worked out in each server that has never had a review. */
export async function addFirstReviews(db: Db): Promise<void> {
  await db
    .insertInto('titleReviews')
    .columns(['guildId', 'fromDay', 'dueAt'])
    .expression(
      db
        .selectFrom('servers')
        .select((eb) => ['guildId', eb.lit(ALL_TIME.first).as('fromDay'), eb.lit(0).as('dueAt')])
        .where('removedAt', 'is', null),
    )
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Also those that are due further ahead than any review can be, as a wrong clock has set them. */
export function reviewsDue(db: Db, now: number): Promise<{ guildId: string }[]> {
  const reviews = db.selectFrom('titleReviews').select('guildId');
  const due = reviews
    .where('dueAt', '<=', now)
    .unionAll(reviews.where('dueAt', '>', now + DAY))
    .unionAll(reviews.where('workingFrom', 'is not', null));
  return db
    .selectFrom('servers')
    .select('guildId')
    .where('guildId', 'in', due)
    .where('removedAt', 'is', null)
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
    await changeServer(tx, guildId, {});
    const last = await tx
      .selectFrom('titleReviews')
      .selectAll()
      .where('guildId', '=', guildId)
      .executeTakeFirstOrThrow();
    const workingFrom = Math.min(last.fromDay, last.workingFrom ?? today, today);
    await tx
      .updateTable('titleReviews')
      .set({ fromDay: today, workingFrom, dueAt })
      .where('guildId', '=', guildId)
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
