import { sql } from 'kysely';
import { DAY } from '../core/calendar.ts';
import type { Db, Tables } from './tables.ts';

export type Reminder = Tables['reminders'];

export function findReminder(db: Db, userId: string): Promise<Reminder | undefined> {
  return db.selectFrom('reminders').selectAll().where('userId', '=', userId).executeTakeFirst();
}

/** Keeps the day of the last reminder, so that a later hour does not bring a second one. */
export async function saveReminder(
  db: Db,
  reminder: Omit<Reminder, 'lastDay' | 'triedDay' | 'dmChannelId'>,
): Promise<void> {
  await db
    .insertInto('reminders')
    .values(reminder)
    .onConflict((conflict) => conflict.column('userId').doUpdateSet(reminder))
    .execute();
}

export async function deleteReminder(db: Db, userId: string): Promise<void> {
  await db.deleteFrom('reminders').where('userId', '=', userId).execute();
}

/**
 * Those that are due, or still lack a DM channel, earliest first. Also those that are due further
 * ahead than any reminder can be, as a wrong clock has set them.
 */
export function remindersToSee(
  db: Db,
  now: number,
): Promise<Pick<Reminder, 'userId' | 'guildId' | 'dmChannelId'>[]> {
  // The plus sign keeps SQLite from walking every reminder to save itself a sort.
  return db
    .selectFrom('reminders')
    .select(['userId', 'guildId', 'dmChannelId'])
    .where((eb) =>
      eb('dueAt', '<=', now)
        .or('dueAt', '>', now + 4 * DAY)
        .or('dmChannelId', 'is', null),
    )
    .orderBy(sql`+due_at`)
    .execute();
}

/** Gives a new time to a player's reminder, or to those that go by a server's zone. */
export async function retimeReminders(
  db: Db,
  owner: { userId: string } | { guildId: string },
  dueAtOf: (hour: number) => number,
): Promise<void> {
  const withOwnZone = db.selectFrom('players').select('userId').where('timeZone', 'is not', null);
  const hours = await db
    .selectFrom('reminders')
    .select('hour')
    .distinct()
    .where((eb) => eb.and(owner))
    .execute();
  for (const { hour } of hours) {
    await db
      .updateTable('reminders')
      .set({ dueAt: dueAtOf(hour) })
      .where((eb) => eb.and({ ...owner, hour }))
      .$if('guildId' in owner, (query) => query.where('userId', 'not in', withOwnZone))
      .execute();
  }
}

/** Changes a reminder unless it was stopped or given another time first, and says whether it did. */
export async function changeReminder(
  db: Db,
  { userId, dueAt }: Reminder,
  changes: Partial<Reminder>,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('reminders')
    .set(changes)
    .where((eb) => eb.and({ userId, dueAt }))
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** Whether the player has a result of any game for that day, in any server or in none. */
export async function hasPlayedOn(db: Db, userId: string, day: number): Promise<boolean> {
  const result = await db
    .selectFrom('results')
    .select('day')
    .where((eb) => eb.and({ userId, day }))
    .limit(1)
    .executeTakeFirst();
  return result !== undefined;
}
