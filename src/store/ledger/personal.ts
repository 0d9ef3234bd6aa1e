import type { Db } from '../tables.ts';
import { slotsOfPlayer } from './claims.ts';
import { deleteMessage, FORGOTTEN } from './messages.ts';
import { settle } from './settle.ts';
import { type Outdated, SLOTS_AT_ONCE, type Slot } from './slots.ts';

/** Sorted, so that two transactions lock servers in the same order. */
export async function serversWithClaimsOf(db: Db, userId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('claims')
    .select('guildId')
    .distinct()
    .where('userId', '=', userId)
    .execute();
  return rows.map(({ guildId }) => guildId).sort();
}

/** What is kept about the messages that hold a player's claims. */
export function messagesOfPlayer(db: Db, userId: string): Promise<object[]> {
  return db
    .selectFrom('resultMessages')
    .select(['id', 'guildId', 'channelId', 'sentAt', 'editedAt', 'ticked as hasCheckMark'])
    .where('id', 'in', db.selectFrom('claims').select('messageId').where('userId', '=', userId))
    .execute();
}

/**
 * Deletes some of a player's claims and results in one server, and says whether it found any.
 * Moderators' rulings stay.
 */
export async function forgetSomeResults(
  tx: Db,
  player: Pick<Slot, 'guildId' | 'userId'>,
  outdated: Outdated,
): Promise<boolean> {
  const slots = await slotsOfPlayer(tx, player, SLOTS_AT_ONCE);
  for (const slot of slots) {
    const claims = await tx
      .deleteFrom('claims')
      .where((eb) => eb.and(slot))
      .returning('messageId')
      .execute();
    await settle(tx, slot, outdated);
    await tx
      .deleteFrom('withdrawnScores')
      .where((eb) => eb.and(slot))
      .execute();
    for (const { messageId } of claims) await forgetMessage(tx, messageId, outdated);
  }
  return slots.length > 0;
}

/** A row stays until its message's check mark is off. A recap of the Activity is nobody's own. */
async function forgetMessage(tx: Db, id: string, outdated: Outdated): Promise<void> {
  const message = await tx
    .updateTable('resultMessages')
    .set({ emptiedAt: FORGOTTEN })
    .where('id', '=', id)
    .where('recapLocalTime', 'is', null)
    .returning('ticked')
    .executeTakeFirst();
  if (message?.ticked) outdated.messageIds.add(id);
  else if (message) await deleteMessage(tx, id);
}
