import type { Db } from '../tables.ts';
import { claimsOfMessage } from './claims.ts';
import { settle } from './settle.ts';
import type { Outdated, Slot } from './slots.ts';

// Deletes all that a server's ledger holds of one game.

type GameKey = Pick<Slot, 'guildId' | 'game'>;

/** The newest first, as those are on show. */
export function slotsOfGame(db: Db, game: GameKey): Promise<Slot[]> {
  // Claims are keyed by player, so without these the search would read those of every server.
  const members = db.selectFrom('members').select('userId').where('guildId', '=', game.guildId);
  return db
    .selectFrom('claims')
    .select(['guildId', 'userId', 'game', 'day'])
    .distinct()
    .where((eb) => eb.and(game))
    .where('userId', 'in', members)
    .orderBy('day', 'desc')
    .execute();
}

export async function purgeSlot(
  tx: Db,
  slot: Slot,
  outdated: Outdated,
  now: number,
): Promise<void> {
  const claims = await tx
    .deleteFrom('claims')
    .where((eb) => eb.and(slot))
    .returning(['messageId', 'source'])
    .execute();
  await settle(tx, slot, outdated);
  for (const { messageId, source } of claims) {
    // An import's id is no message's, and can have a whole file of claims.
    if (messageId === '' || source === 'import') continue;
    outdated.messageIds.add(messageId);
    if ((await claimsOfMessage(tx, messageId)).length > 0) continue;
    await tx
      .updateTable('resultMessages')
      .set({ emptiedAt: now })
      .where('id', '=', messageId)
      .execute();
  }
}

/** For when no claim is left. */
export async function purgeTraces(tx: Db, game: GameKey): Promise<void> {
  for (const table of ['withdrawnScores', 'rulings'] as const) {
    await tx
      .deleteFrom(table)
      .where('guildId', '=', game.guildId)
      .where('game', '=', game.game)
      .execute();
  }
}
