import { type Insertable, type Selectable, sql, type Updateable } from 'kysely';
import { DAY } from '../../core/calendar.ts';
import { compareIds } from '../../core/claims.ts';
import type { PostedRecap } from '../../core/recap-days.ts';
import type { Db, Tables } from '../tables.ts';
import { claimsOfMessage, IN_A_MESSAGE } from './claims.ts';
import { isRuledOut } from './rulings.ts';
import { claimsInSlot, SLOT_KEY } from './slots.ts';

/** A message that holds claims, or lately did. */
export type ResultMessage = Selectable<Tables['resultMessages']>;

/** The `emptiedAt` of a message whose author has deleted their data. */
export const FORGOTTEN = 0;

export function findMessage(db: Db, id: string): Promise<ResultMessage | undefined> {
  return db.selectFrom('resultMessages').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function findMessages(db: Db, ids: readonly string[]): Promise<ResultMessage[]> {
  if (ids.length === 0) return [];
  return db.selectFrom('resultMessages').selectAll().where('id', 'in', ids).execute();
}

/** A message that is already known stays `live` or not, as it was first seen. */
export async function saveMessage(
  db: Db,
  { live, ...message }: Insertable<Tables['resultMessages']>,
): Promise<void> {
  await db
    .insertInto('resultMessages')
    .values({ ...message, live })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(message))
    .execute();
}

export async function changeMessage(
  db: Db,
  id: string,
  changes: Updateable<Tables['resultMessages']>,
): Promise<void> {
  await db.updateTable('resultMessages').set(changes).where('id', '=', id).execute();
}

export async function deleteMessage(db: Db, id: string): Promise<void> {
  await db.deleteFrom('resultMessages').where('id', '=', id).execute();
}

/** The players whose claims in a message count. */
export async function countingPlayers(db: Db, messageId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('claims')
    .innerJoin('results', (join) =>
      join
        .onRef('results.userId', '=', 'claims.userId')
        .onRef('results.game', '=', 'claims.game')
        .onRef('results.day', '=', 'claims.day')
        .onRef('results.guildId', '=', 'claims.guildId')
        .onRef('results.messageId', '=', 'claims.messageId'),
    )
    .select('claims.userId')
    .where('claims.messageId', '=', messageId)
    .where(IN_A_MESSAGE)
    .execute();
  return rows.map(({ userId }) => userId);
}

/** The games of a message's claims on results that no later message of its channel claims too. */
export async function gamesNewInChannel(
  db: Db,
  { id, channelId }: { id: string; channelId: string },
): Promise<string[]> {
  const games: string[] = [];
  for (const claim of await claimsOfMessage(db, id)) {
    const later = (await claimsInSlot(db, claim))
      .filter(({ source, messageId }) => source !== 'share' && compareIds(messageId, id) > 0)
      .map(({ messageId }) => messageId);
    const isRepeat = (await findMessages(db, later)).some((row) => row.channelId === channelId);
    if (!isRepeat && !(await isRuledOut(db, claim))) games.push(claim.game);
  }
  return games;
}

export async function latestMessageId(db: Db, guildId: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('resultMessages')
    .select('id')
    .where('guildId', '=', guildId)
    .orderBy('sentAt', 'desc')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row?.id;
}

/** The undeleted messages of a channel that were sent between two moments, both included. */
export async function messageIdsBetween(
  db: Db,
  place: { guildId: string; channelId: string },
  from: number,
  to: number,
): Promise<string[]> {
  const rows = await db
    .selectFrom('resultMessages')
    .select('id')
    .where((eb) => eb.and({ guildId: place.guildId, channelId: place.channelId, deleted: 0 }))
    .where((eb) => eb.between('sentAt', from, to))
    .execute();
  return rows.map(({ id }) => id);
}

/** When each channel of a server last held a result, of those that have held one `since`. */
export function channelsWithResults(
  db: Db,
  guildId: string,
  since: number,
): Promise<{ channelId: string; lastAt: number; count: number }[]> {
  return db
    .selectFrom('resultMessages')
    .select((eb) => [
      'channelId',
      eb.fn.max('sentAt').as('lastAt'),
      eb.fn.countAll<number>().as('count'),
    ])
    .where('guildId', '=', guildId)
    .where('sentAt', '>=', since)
    .groupBy('channelId')
    .execute();
}

/**
 * When the last result between two moments was sent. One that was seen live goes before any other,
 * as a reading of history that was cut short has stored newer ones and left a hole behind them.
 */
export async function lastSeenAt(
  db: Db,
  guildId: string,
  from: number,
  to: number,
): Promise<number | undefined> {
  const row = await db
    .selectFrom('resultMessages')
    .select('sentAt')
    .where('guildId', '=', guildId)
    .where((eb) => eb.between('sentAt', from, to))
    .orderBy('live', 'desc')
    .orderBy('sentAt', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row?.sentAt;
}

export function activityRecapsIn(db: Db, channelId: string): Promise<PostedRecap[]> {
  return db
    .selectFrom('resultMessages')
    .select(['id', 'recapStreak as streak', 'recapLocalTime as localTime'])
    .where('channelId', '=', channelId)
    .where('recapLocalTime', 'is not', null)
    .$narrowType<{ localTime: number }>()
    .execute();
}

/** Forgets the messages that hold no claim any more, and the scores that were withdrawn. */
export async function pruneLedger(db: Db, before: number): Promise<void> {
  await db
    .deleteFrom('resultMessages')
    .where('emptiedAt', '<', before)
    .where('id', 'not in', db.selectFrom('resultMarks').select('subject'))
    .execute();
  const ruledOutClaim = db
    .selectFrom('claims')
    .select('claims.day')
    .where((eb) =>
      eb.and(
        SLOT_KEY.map((key) => eb(`claims.${key}`, '=', sql.ref<never>(`withdrawnScores.${key}`))),
      ),
    );
  await db
    .deleteFrom('withdrawnScores')
    .where('day', '<', Math.floor(before / DAY))
    .where((eb) => eb.not(eb.exists(ruledOutClaim)))
    .execute();
}
