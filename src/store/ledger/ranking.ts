import { type DailyGame, placingPoints, pointsOf } from '../../core/dailies/index.ts';
import { leaversOf } from '../members.ts';
import type { Db } from '../tables.ts';
import { type PuzzleKey, userIdsOf } from './slots.ts';
import { raiseTotals } from './totals.ts';

/** Brings up to date whatever a puzzle's results owe to each other. */
export async function rankPuzzle(tx: Db, puzzle: PuzzleKey, game: DailyGame): Promise<void> {
  await moveCrowns(tx, puzzle);
  if (game.scoring.byPlacing) await sharePoints(tx, puzzle, game);
}

/** Those who have left are no part of the field, and get what they would have earned alone. */
async function sharePoints(tx: Db, puzzle: PuzzleKey, game: DailyGame): Promise<void> {
  const rows = await tx
    .selectFrom('results')
    .select(['userId', 'won', 'score', 'points'])
    .select((eb) => eb('userId', 'in', leaversOf(tx, puzzle.guildId)).as('hasLeft'))
    .where((eb) => eb.and(puzzle))
    .execute();
  const results = rows.map((row) => ({ ...row, game, won: row.won === 1 }));
  const field = results.filter(({ hasLeft }) => !hasLeft);
  const placed = placingPoints(game.scoring, field);
  const earned = new Map(field.map((result, index) => [result, placed[index]]));
  const gains = results.map((result) => (earned.get(result) ?? pointsOf(result)) - result.points);
  for (const gain of new Set(gains.filter((points) => points !== 0))) {
    const userIds = userIdsOf(results.filter((_, index) => gains[index] === gain));
    await tx
      .updateTable('results')
      .set((eb) => ({ points: eb('points', '+', gain) }))
      .where((eb) => eb.and(puzzle))
      .where('userId', 'in', userIds)
      .execute();
    await raiseTotals(tx, puzzle, userIds, 'points', gain);
  }
}

/** Gives a puzzle's crown to each present member with their best winning score, and to nobody else. */
async function moveCrowns(tx: Db, puzzle: PuzzleKey): Promise<void> {
  const leavers = leaversOf(tx, puzzle.guildId);
  const best = await tx
    .selectFrom('results')
    .select(['ranking', 'won'])
    .where((eb) => eb.and(puzzle))
    .where('userId', 'not in', leavers)
    .orderBy('ranking')
    .limit(1)
    .executeTakeFirst();
  const crowned = best?.won ? best.ranking : -1;
  const moved = await tx
    .updateTable('results')
    .set((eb) => ({ crown: eb.case().when('crown', '=', 1).then(eb.lit(0)).else(eb.lit(1)).end() }))
    .where((eb) => eb.and(puzzle))
    .where((eb) =>
      eb.or([
        eb('crown', '=', 0).and('ranking', '=', crowned).and('userId', 'not in', leavers),
        eb('crown', '=', 1).and(eb('ranking', '!=', crowned).or('userId', 'in', leavers)),
      ]),
    )
    .returning(['userId', 'crown'])
    .execute();
  for (const crown of new Set(moved.map((result) => result.crown))) {
    const userIds = userIdsOf(moved.filter((result) => result.crown === crown));
    await raiseTotals(tx, puzzle, userIds, 'crowns', crown ? 1 : -1);
  }
}
