import { compareIds, countingClaim, unlessImported } from '../../core/claims.ts';
import { averagedScore, type DailyGame, rankOf } from '../../core/dailies/index.ts';
import { gameOf } from '../catalogue.ts';
import { type Db, flag, NO_SERVER } from '../tables.ts';
import { addToTotals, rankPuzzle, updateStreaks } from './rollups.ts';
import { isRuledOut } from './rulings.ts';
import {
  type ClaimRow,
  claimsInSlot,
  type Outdated,
  type ResultRow,
  resultIn,
  resultInSlot,
  SLOT_KEY,
  type Slot,
  slotOf,
} from './slots.ts';

/** The first ranking of a result that was edited into a message which held none. No score has it. */
export const NO_RANKING = -(2 ** 31);

/**
 * Makes a slot's result the claim that counts, and keeps the rollups in step with it.
 * The outcome depends only on the claims and rulings as they stand, not on the order they came in.
 */
export async function settle(tx: Db, given: Slot, outdated: Outdated): Promise<void> {
  const slot = slotOf(given);
  const claims = await claimsInSlot(tx, slot);
  const claim = (await isRuledOut(tx, slot)) ? undefined : countingClaim(claims);
  const before = await resultInSlot(tx, slot);
  if (isSameClaim(before, claim)) return;

  const game = await gameOf(tx, slot);
  const after = claim && (await saveResult(tx, claim, game, before));
  if (before && !after) await withdrawResult(tx, before);
  for (const row of [before, after]) if (row?.messageId) outdated.messageIds.add(row.messageId);
  if (slot.guildId === NO_SERVER) return;

  outdated.days.add(slot.day);
  if (!(before && after) && (await isAloneOnDay(tx, slot))) {
    outdated.turnedDay = Math.min(slot.day, outdated.turnedDay ?? slot.day);
  }
  await addToTotals(tx, slot, before, after);
  await updateStreaks(tx, slot, before, after);
  await rankPuzzle(tx, slot, game);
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
  await addToTotals(tx, claim, before, { ...before, ...marks });
  outdated.days.add(claim.day);
  outdated.messageIds.add(before.messageId);
}

/** Has a result that is about to be added count as changed, whatever its score. */
export async function markAsChanged(tx: Db, slot: Slot): Promise<void> {
  if (!unlessImported(await resultInSlot(tx, slot))) await rememberFirst(tx, slot, NO_RANKING);
}

export function isSameClaim(a: ClaimRow | undefined, b: ClaimRow | undefined): boolean {
  const columns = [...SLOT_KEY, 'messageId', 'source', 'won', 'score', 'detail', 'bare'] as const;
  return columns.every((column) => a?.[column] === b?.[column]);
}

async function saveResult(
  tx: Db,
  claim: ClaimRow,
  game: DailyGame,
  before?: ResultRow,
): Promise<ResultRow> {
  const result = resultIn(claim, game);
  const ranking = rankOf(result);
  if (before && claim.source === 'import') await rememberWithdrawn(tx, before);
  const first =
    unlessImported(claim) &&
    (unlessImported(before) ??
      (await tx
        .deleteFrom('withdrawnScores')
        .where((eb) => eb.and(slotOf(claim)))
        .returning('firstRanking')
        .executeTakeFirst()));
  const firstRanking =
    !first || (before && isRecapCorrection(before, claim)) ? ranking : first.firstRanking;
  const row = {
    ...claim,
    points: result.points,
    ranking,
    averaged: averagedScore(result),
    firstRanking,
    changed: flag(ranking !== firstRanking),
    crown: before?.crown ?? 0,
  };
  await tx
    .insertInto('results')
    .values(row)
    .onConflict((conflict) => conflict.columns(SLOT_KEY).doUpdateSet(row))
    .execute();
  return row;
}

/** The Activity's recaps take each other's place when they are dated anew, by no player's doing. */
function isRecapCorrection(earlier: ClaimRow, later: ClaimRow): boolean {
  return earlier.source === 'activity' && later.source === 'activity';
}

async function withdrawResult(tx: Db, row: ResultRow): Promise<void> {
  await tx
    .deleteFrom('results')
    .where((eb) => eb.and(slotOf(row)))
    .execute();
  await rememberWithdrawn(tx, row);
}

async function rememberWithdrawn(tx: Db, row: ResultRow): Promise<void> {
  if (row.source === 'import') return;
  // A recap of the Activity can move to another day, which is no player's doing.
  if (row.source !== 'activity' || row.changed) await rememberFirst(tx, row, row.firstRanking);
}

async function rememberFirst(tx: Db, slot: Slot, firstRanking: number): Promise<void> {
  await tx
    .insertInto('withdrawnScores')
    .values({ ...slotOf(slot), firstRanking })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function isAloneOnDay(tx: Db, { guildId, userId, game, day }: Slot): Promise<boolean> {
  const other = await tx
    .selectFrom('results')
    .select('day')
    .where((eb) => eb.and({ guildId, day }))
    .where((eb) => eb.not(eb.and({ userId, game })))
    .limit(1)
    .executeTakeFirst();
  return other === undefined;
}
