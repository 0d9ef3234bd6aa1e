import { compareIds, unlessImported } from '../../core/claims.ts';
import { rankOf } from '../../core/dailies/index.ts';
import { gameOf } from '../catalogue.ts';
import { type Db, flag, type Tables } from '../tables.ts';
import {
  type ClaimRow,
  claimsInSlot,
  type Outdated,
  type PuzzleKey,
  type ResultRow,
  resultIn,
  resultInSlot,
  type Slot,
  slotOf,
} from './slots.ts';
import { addToTotals } from './totals.ts';

// A result is marked as changed when its score is not the one with which it first counted. That
// first score outlives the result, so deleting a paste and posting a better one is marked too.

/** The first ranking of a result that was edited into a message which held none. No score has it. */
export const NO_RANKING = -(2 ** 31);

/** The ranking with which a slot first counted, while nothing counts in it. */
export async function withdrawnRanking(db: Db, slot: Slot): Promise<number | undefined> {
  const row = await db
    .selectFrom('withdrawnScores')
    .select('firstRanking')
    .where((eb) => eb.and(slotOf(slot)))
    .executeTakeFirst();
  return row?.firstRanking;
}

/** For results that give way to nothing, or to a file's. */
export function rememberWithdrawn(tx: Db, rows: readonly ResultRow[]): Promise<void> {
  // A recap of the Activity can move to another day, which is no player's doing.
  const own = rows.filter(
    (row) => unlessImported(row) && (row.source !== 'activity' || row.changed),
  );
  return remember(
    tx,
    own.map((row) => ({ ...slotOf(row), firstRanking: row.firstRanking })),
  );
}

/** Takes out the first rankings that are remembered for these players. */
export async function recallWithdrawn(
  tx: Db,
  puzzle: PuzzleKey,
  userIds: readonly string[],
): Promise<Map<string, number>> {
  if (userIds.length === 0) return new Map();
  const rows = await tx
    .deleteFrom('withdrawnScores')
    .where((eb) => eb.and(puzzle))
    .where('userId', 'in', userIds)
    .returning(['userId', 'firstRanking'])
    .execute();
  return new Map(rows.map(({ userId, firstRanking }) => [userId, firstRanking]));
}

/** Has a result that is about to be added count as changed, whatever its score. */
export async function markAsChanged(tx: Db, slot: Slot): Promise<void> {
  if (unlessImported(await resultInSlot(tx, slot))) return;
  await remember(tx, [{ ...slotOf(slot), firstRanking: NO_RANKING }]);
}

/**
 * History is read newest first, so a claim that is found late may be the one that counted first.
 * To be called before such a claim is added. It marks the result as a live reading would have.
 */
export async function backdate(tx: Db, claim: ClaimRow, outdated: Outdated): Promise<void> {
  const before = unlessImported(await resultInSlot(tx, claim));
  if (!before || isRecapCorrection(claim, before)) return;
  const others = (await claimsInSlot(tx, claim)).filter(unlessImported);
  const isOldest = others.every(({ messageId }) => compareIds(claim.messageId, messageId) < 0);
  // A first score that has since been edited or deleted is remembered, and stays the first.
  const game = await gameOf(tx, claim);
  const isFirstStanding = others.some(
    (other) => rankOf(resultIn(other, game)) === before.firstRanking,
  );
  const firstRanking = rankOf(resultIn(claim, game));
  if (!isOldest || !isFirstStanding || firstRanking === before.firstRanking) return;

  const marks = { firstRanking, changed: flag(before.ranking !== firstRanking) };
  await tx
    .updateTable('results')
    .set(marks)
    .where((eb) => eb.and(slotOf(claim)))
    .execute();
  await addToTotals(tx, claim, [{ userId: claim.userId, before, after: { ...before, ...marks } }]);
  outdated.days.add(claim.day);
  outdated.messageIds.add(before.messageId);
}

/** The Activity's recaps take each other's place when they are dated anew, by no player's doing. */
export function isRecapCorrection(earlier: ClaimRow | undefined, later: ClaimRow): boolean {
  return earlier?.source === 'activity' && later.source === 'activity';
}

async function remember(tx: Db, scores: readonly Tables['withdrawnScores'][]): Promise<void> {
  if (scores.length === 0) return;
  await tx
    .insertInto('withdrawnScores')
    .values(scores)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
