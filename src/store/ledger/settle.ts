import { countingClaim, unlessImported } from '../../core/claims.ts';
import { averagedScore, type DailyGame, rankOf } from '../../core/dailies/index.ts';
import { gameOf } from '../catalogue.ts';
import { type Db, flag, NO_SERVER } from '../tables.ts';
import { isRecapCorrection, recallWithdrawn, rememberWithdrawn } from './first-scores.ts';
import { rankPuzzle } from './ranking.ts';
import { ruledOutAmong } from './rulings.ts';
import {
  type ClaimRow,
  type Outdated,
  type PuzzleKey,
  puzzleOf,
  type ResultChange,
  type ResultRow,
  resultIn,
  SLOT_KEY,
  type Slot,
  userIdsOf,
} from './slots.ts';
import { updateStreaks } from './streaks.ts';
import { addToTotals } from './totals.ts';

/** A slot whose result is not the claim that should count. */
interface Unsettled {
  readonly userId: string;
  readonly before: ResultRow | undefined;
  readonly claim: ClaimRow | undefined;
}

export function settle(tx: Db, slot: Slot, outdated: Outdated): Promise<void> {
  return settlePuzzle(tx, puzzleOf(slot), [slot.userId], outdated);
}

/**
 * Makes each of these players' results the claim that counts, and keeps the rollups in step. The
 * outcome depends only on the claims and rulings as they stand, not on the order they came in.
 */
export async function settlePuzzle(
  tx: Db,
  puzzle: PuzzleKey,
  userIds: readonly string[],
  outdated: Outdated,
): Promise<void> {
  const unsettled = await unsettledAmong(tx, puzzle, userIds);
  if (unsettled.length === 0) return;

  const game = await gameOf(tx, puzzle);
  const changes = await replaceResults(tx, puzzle, game, unsettled);
  for (const row of changes.flatMap(({ before, after }) => [before, after])) {
    if (row?.messageId) outdated.messageIds.add(row.messageId);
  }
  if (puzzle.guildId === NO_SERVER) return;

  outdated.days.add(puzzle.day);
  const cameOrWent = changes.filter(({ before, after }) => !(before && after));
  if (cameOrWent.length > 0 && (await areAloneOnDay(tx, puzzle, userIdsOf(cameOrWent)))) {
    outdated.turnedDay = Math.min(puzzle.day, outdated.turnedDay ?? puzzle.day);
  }
  await addToTotals(tx, puzzle, changes);
  await updateStreaks(tx, puzzle, changes);
  await rankPuzzle(tx, puzzle, game);
}

export function isSameClaim(a: ClaimRow | undefined, b: ClaimRow | undefined): boolean {
  const columns = [...SLOT_KEY, 'messageId', 'source', 'won', 'score', 'detail', 'bare'] as const;
  return columns.every((column) => a?.[column] === b?.[column]);
}

async function unsettledAmong(
  tx: Db,
  puzzle: PuzzleKey,
  userIds: readonly string[],
): Promise<Unsettled[]> {
  const claims = await tx
    .selectFrom('claims')
    .selectAll()
    .where((eb) => eb.and(puzzle))
    .where('userId', 'in', userIds)
    .execute();
  const results = await tx
    .selectFrom('results')
    .selectAll()
    .where((eb) => eb.and(puzzle))
    .where('userId', 'in', userIds)
    .execute();
  const ruledOut = await ruledOutAmong(tx, puzzle, userIds);
  return userIds
    .map((userId) => {
      const isOwn = (row: ClaimRow): boolean => row.userId === userId;
      const claim = ruledOut.includes(userId) ? undefined : countingClaim(claims.filter(isOwn));
      return { userId, before: results.find(isOwn), claim };
    })
    .filter(({ before, claim }) => !isSameClaim(before, claim));
}

async function replaceResults(
  tx: Db,
  puzzle: PuzzleKey,
  game: DailyGame,
  unsettled: readonly Unsettled[],
): Promise<ResultChange[]> {
  const withdrawn = unsettled.flatMap(({ before, claim }) =>
    before && !unlessImported(claim) ? before : [],
  );
  await rememberWithdrawn(tx, withdrawn);
  const fresh = unsettled.filter(
    ({ before, claim }) => unlessImported(claim) && !unlessImported(before),
  );
  const recalled = await recallWithdrawn(tx, puzzle, userIdsOf(fresh));

  const changes = unsettled.map(({ userId, before, claim }) => ({
    userId,
    before,
    after: claim && resultRow(claim, game, before, recalled.get(userId)),
  }));
  const removed = changes.flatMap(({ before }) => before ?? []);
  if (removed.length > 0) {
    await tx
      .deleteFrom('results')
      .where((eb) => eb.and(puzzle))
      .where('userId', 'in', userIdsOf(removed))
      .execute();
  }
  const added = changes.flatMap(({ after }) => after ?? []);
  if (added.length > 0) await tx.insertInto('results').values(added).execute();
  return changes;
}

function resultRow(
  claim: ClaimRow,
  game: DailyGame,
  before: ResultRow | undefined,
  recalledRanking: number | undefined,
): ResultRow {
  const result = resultIn(claim, game);
  const ranking = rankOf(result);
  const followsOn = unlessImported(claim) && !isRecapCorrection(before, claim);
  const earlier = followsOn ? (unlessImported(before)?.firstRanking ?? recalledRanking) : undefined;
  const firstRanking = earlier ?? ranking;
  return {
    ...claim,
    points: result.points,
    ranking,
    averaged: averagedScore(result),
    firstRanking,
    changed: flag(ranking !== firstRanking),
    crown: before?.crown ?? 0,
  };
}

async function areAloneOnDay(
  tx: Db,
  { guildId, game, day }: PuzzleKey,
  userIds: readonly string[],
): Promise<boolean> {
  const other = await tx
    .selectFrom('results')
    .select('day')
    .where((eb) => eb.and({ guildId, day }))
    .where((eb) => eb('game', '!=', game).or('userId', 'not in', userIds))
    .limit(1)
    .executeTakeFirst();
  return other === undefined;
}
