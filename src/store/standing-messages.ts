import type { Insertable, Selectable, Updateable, UpdateQueryBuilder, UpdateResult } from 'kysely';
import { ROUND_GAMES } from '../core/standings.ts';
import { IN_A_MESSAGE } from './ledger/claims.ts';
import type { Outdated } from './ledger/slots.ts';
import type { Db, Tables } from './tables.ts';

type Table = Tables['standingMessages'];
export type StandingMessage = Selectable<Table>;
export type StandingKey = Pick<StandingMessage, 'id' | 'kind' | 'guildId'>;

const KEY = ['id', 'kind', 'guildId'] as const;

/** A channel has one message of a kind for a day. */
export function dayMessage(
  place: Pick<StandingMessage, 'kind' | 'guildId' | 'channelId' | 'day'>,
): Insertable<Table> {
  return { ...place, id: `${place.kind}:${place.channelId}:${place.day}`, firstDay: place.day };
}

/** Says whether it is new. Adding a message again changes nothing. */
export async function addStandingMessage(db: Db, message: Insertable<Table>): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('standingMessages')
    .values(message)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  return numInsertedOrUpdatedRows === 1n;
}

export function findStandingMessage(db: Db, id: string): Promise<StandingMessage | undefined> {
  return db.selectFrom('standingMessages').selectAll().where('id', '=', id).executeTakeFirst();
}

export function latestRecap(db: Db, guildId: string): Promise<StandingMessage | undefined> {
  return db
    .selectFrom('standingMessages')
    .selectAll()
    .where((eb) => eb.and({ guildId, kind: 'recap' }))
    .where('day', '>', 0)
    .orderBy('day', 'desc')
    .orderBy((eb) => eb('messageId', 'is', null))
    .limit(1)
    .executeTakeFirst();
}

export async function changeStandingMessage(
  db: Db,
  id: string,
  changes: Updateable<Table>,
): Promise<void> {
  await db.updateTable('standingMessages').set(changes).where('id', '=', id).execute();
}

/** Forgets a message, provided that it has not changed since it was loaded. */
export async function dropStandingMessage(db: Db, { id, version }: StandingMessage): Promise<void> {
  await db
    .deleteFrom('standingMessages')
    .where((eb) => eb.and({ id, version }))
    .execute();
}

export function outdatedMessages(db: Db): Promise<StandingKey[]> {
  return db.selectFrom('standingMessages').select(KEY).where('redrawAt', 'is not', null).execute();
}

/** Outdates whatever shows something that a change to the ledger has touched. */
export async function outdateShowing(
  tx: Db,
  guildId: string,
  { messageIds, days, turnedDay }: Outdated,
  now: number,
): Promise<StandingKey[]> {
  const outdated: StandingKey[] = [];
  const messages = outdating(tx, now).returning(KEY);
  if (messageIds.size > 0) {
    outdated.push(...(await messages.where('pasteId', 'in', [...messageIds]).execute()));
  }
  if (days.size > 0) {
    // Every day's picture has the group's streak, which reaches back to any earlier day.
    const ofDays = messages
      .where('guildId', '=', guildId)
      .where('day', '>=', Math.min(...days))
      .where((eb) =>
        eb.or([
          ...[...days].map((day) => eb('firstDay', '<=', day).and('day', '>=', day)),
          ...(turnedDay === undefined ? [] : [eb('day', '>', turnedDay)]),
        ]),
      );
    outdated.push(...(await ofDays.execute()));
  }
  return outdated;
}

/** Outdates whatever may name a player for their scores in rounds, in one server or in all. */
export async function outdateShowingRounds(
  db: Db,
  player: { userId: string; guildId?: string },
  now: number,
): Promise<void> {
  const scores = db
    .selectFrom('resultTotals')
    .where((eb) => eb.and(player))
    .where('game', 'in', ROUND_GAMES)
    .select(['guildId', 'firstDay']);
  const showing = db
    .selectFrom(scores.as('scores'))
    .innerJoin('standingMessages as shown', 'shown.guildId', 'scores.guildId')
    .select('id')
    .where('kind', 'in', ['recap', 'season'])
    .where('day', '>', 0)
    .whereRef('shown.firstDay', '<=', 'scores.firstDay')
    .whereRef('day', '>=', 'scores.firstDay');
  await outdating(db, now).where('id', 'in', showing).execute();
}

/** Outdates the cards of a server's newest pastes, and its messages of days from `fromDay` on. */
export async function outdateRecent(
  db: Db,
  guildId: string,
  { fromDay, cards }: { fromDay: number; cards: number },
  now: number,
): Promise<void> {
  const newestCards = db
    .selectFrom('standingMessages')
    .select('id')
    .where((eb) => eb.and({ guildId, kind: 'card' }))
    // Any other card cannot be drawn again, so outdating it would take it down.
    .where((eb) =>
      eb.exists(
        eb
          .selectFrom('claims')
          .select('claims.day')
          .whereRef('claims.messageId', '=', 'standingMessages.pasteId')
          .where(IN_A_MESSAGE),
      ),
    )
    .orderBy('pasteId', 'desc')
    .limit(cards);
  await outdating(db, now)
    .where('guildId', '=', guildId)
    .where((eb) => eb('messageId', 'is not', null).or('redrawAt', 'is not', null))
    .where((eb) => eb('day', '>=', fromDay).or('id', 'in', newestCards))
    .execute();
}

export async function outdateMessage(
  db: Db,
  id: string,
  now: number,
  changes: Updateable<Table> = {},
): Promise<void> {
  await outdating(db, now).set(changes).where('id', '=', id).execute();
}

/** Outdates the messages whose `changesAt` has come. It writes nothing if there are none. */
export async function outdateByTime(db: Db, now: number): Promise<void> {
  const due = db.selectFrom('standingMessages').select('id').where('changesAt', '<=', now);
  if (!(await due.limit(1).executeTakeFirst())) return;
  await outdating(db, now).set({ changesAt: null }).where('id', 'in', due).execute();
}

/** Has the message posted anew, at the bottom of its channel. */
export async function buryMessage(db: Db, id: string, now: number): Promise<void> {
  await outdating(db, now)
    .set((eb) => ({ buriedId: eb.ref('messageId') }))
    .where('id', '=', id)
    .execute();
}

/** Leaves a player's messages with nothing to show, which takes them down. */
export async function disownMessages(db: Db, userId: string, now: number): Promise<void> {
  await outdating(db, now)
    .set({ userId: null, pasteId: null, fingerprint: null })
    .where('userId', '=', userId)
    .execute();
}

export async function pruneDayMessages(db: Db, oldestKeptDay: number): Promise<void> {
  await db
    .deleteFrom('standingMessages')
    .where((eb) => eb.between('day', 1, oldestKeptDay - 1))
    .execute();
}

function outdating(
  db: Db,
  now: number,
): UpdateQueryBuilder<Tables, 'standingMessages', 'standingMessages', UpdateResult> {
  return db.updateTable('standingMessages').set((eb) => ({
    redrawAt: eb.fn.coalesce('redrawAt', eb.val(now)),
    version: eb('version', '+', 1),
  }));
}
