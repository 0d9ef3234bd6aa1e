import { sql } from 'kysely';
import { IN_A_MESSAGE } from './ledger/claims.ts';
import type { RecapSchedule } from './recaps.ts';
import type { Db } from './tables.ts';

// What the stored recaps of the Wordle Activity say about when it posts.

/** Each recap sent since a moment, with the day that its results count for, if it has any. */
export function activityRecapsSince(
  db: Db,
  guildId: string,
  since: number,
): Promise<{ sentAt: number; day: number | null }[]> {
  return db
    .selectFrom('resultMessages')
    .select((eb) => [
      'sentAt',
      eb
        .selectFrom('claims')
        .select('claims.day')
        .whereRef('claims.messageId', '=', 'resultMessages.id')
        .where(IN_A_MESSAGE)
        .limit(1)
        .as('day'),
    ])
    .where('guildId', '=', guildId)
    .where('sentAt', '>=', since)
    .where('recapLocalTime', 'is not', null)
    .execute();
}

/** The schedules that were put off for a recap of the Activity which has now come. */
export function recapsDoneWaiting(db: Db): Promise<RecapSchedule[]> {
  // The plus sign keeps SQLite from preferring the index by time, which holds every schedule.
  return db
    .selectFrom('recaps')
    .selectAll()
    .where('awaitsActivityFrom', 'is not', null)
    .where(sql<boolean>`+due_at is not null`)
    .where((eb) =>
      eb.exists(
        eb
          .selectFrom('resultMessages')
          .select('resultMessages.id')
          .whereRef('resultMessages.guildId', '=', 'recaps.guildId')
          .whereRef('sentAt', '>=', 'recaps.awaitsActivityFrom')
          .where('recapLocalTime', 'is not', null),
      ),
    )
    .execute();
}
