import { sql } from 'kysely';
import type { Source } from '../../core/claims.ts';
import type { Result } from '../../core/dailies/index.ts';
import { type Db, flag } from '../tables.ts';
import { isSameClaim, settle } from './settle.ts';
import { type ClaimRow, type Outdated, resultInSlot, type Slot, slotOf } from './slots.ts';

/** SQLite uses the partial index of claims only for a query that repeats its condition. */
export const IN_A_MESSAGE = sql<boolean>`claims.message_id <> ''`;

export function claimRow(
  place: Pick<ClaimRow, 'guildId' | 'userId' | 'messageId'>,
  source: Source,
  { game, day, won, score, detail, bare }: Result,
): ClaimRow {
  const stored = { won: flag(won), detail: JSON.stringify(detail), bare: flag(bare) };
  return { ...place, game: game.id, day, source, score, ...stored };
}

export function claimsOfMessage(db: Db, messageId: string): Promise<ClaimRow[]> {
  return db
    .selectFrom('claims')
    .selectAll()
    .where('messageId', '=', messageId)
    .where(IN_A_MESSAGE)
    .execute();
}

/** The messages among these that hold a claim, each with its server. */
export function messagesWithClaims(
  db: Db,
  messageIds: readonly string[],
): Promise<{ id: string; guildId: string }[]> {
  return db
    .selectFrom('claims')
    .select(['messageId as id', 'guildId'])
    .distinct()
    .where('messageId', 'in', messageIds)
    .where(IN_A_MESSAGE)
    .execute();
}

export function slotsOfPlayer(
  db: Db,
  player: Pick<Slot, 'guildId' | 'userId'>,
  limit = Number.MAX_SAFE_INTEGER,
): Promise<Slot[]> {
  return db
    .selectFrom('claims')
    .select(['guildId', 'userId', 'game', 'day'])
    .distinct()
    .where((eb) => eb.and(player))
    .limit(limit)
    .execute();
}

/** For a claim that no message holds. Adding it again changes nothing. */
export async function addClaim(tx: Db, claim: ClaimRow, outdated: Outdated): Promise<void> {
  const { numInsertedOrUpdatedRows } = await tx
    .insertInto('claims')
    .values(claim)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  if (numInsertedOrUpdatedRows) await settle(tx, claim, outdated);
}

/** Makes `claims` all that a message claims, and settles every slot that this touches. */
export async function replaceClaims(
  tx: Db,
  messageId: string,
  claims: readonly ClaimRow[],
  outdated: Outdated,
): Promise<void> {
  const before = await claimsOfMessage(tx, messageId);
  const gone = before.filter((old) => !claims.some((claim) => isSameClaim(old, claim)));
  const added = claims.filter((claim) => !before.some((old) => isSameClaim(old, claim)));
  for (const claim of gone) {
    await tx
      .deleteFrom('claims')
      .where((eb) => eb.and({ ...slotOf(claim), messageId }))
      .execute();
  }
  for (const claim of added) await tx.insertInto('claims').values(claim).execute();
  for (const claim of [...gone, ...added]) {
    outdated.messageIds.add(messageId);
    await settle(tx, claim, outdated);
  }
  // A repeat of what is gone may have had no card of its own.
  for (const claim of gone) {
    const counting = await resultInSlot(tx, claim);
    if (counting?.messageId) outdated.messageIds.add(counting.messageId);
  }
}
