import { ALL_TIME, periodAround } from '../../core/calendar.ts';
import { type DailyGame, placingPoints, pointsOf } from '../../core/dailies/index.ts';
import { leaversOf } from '../members.ts';
import { type Db, flag, type Tables } from '../tables.ts';
import type { ResultRow, Slot } from './slots.ts';

// What is derived from `results` so that a table never has to read a server's whole history.

type Streak = Tables['streaks'];
type PuzzleKey = Omit<Slot, 'userId'>;

export async function addToTotals(
  tx: Db,
  { guildId, userId, game, day }: Slot,
  before: ResultRow | undefined,
  after: ResultRow | undefined,
): Promise<void> {
  const gain = (column: 'points' | 'won' | 'crown' | 'averaged' | 'changed'): number =>
    (after?.[column] ?? 0) - (before?.[column] ?? 0);
  const keys = totalsHolding(day).map((firstDay) => ({ guildId, firstDay, userId, game }));
  const gains = {
    played: flag(after !== undefined) - flag(before !== undefined),
    points: gain('points'),
    wins: gain('won'),
    crowns: gain('crown'),
    averaged: gain('averaged'),
    changes: gain('changed'),
  };
  const totals = await tx
    .insertInto('resultTotals')
    .values(keys.map((key) => ({ ...key, ...gains })))
    .onConflict((conflict) =>
      conflict.columns(['guildId', 'firstDay', 'userId', 'game']).doUpdateSet((eb) => ({
        played: eb('resultTotals.played', '+', gains.played),
        points: eb('resultTotals.points', '+', gains.points),
        wins: eb('resultTotals.wins', '+', gains.wins),
        crowns: eb('resultTotals.crowns', '+', gains.crowns),
        averaged: eb('resultTotals.averaged', '+', gains.averaged),
        changes: eb('resultTotals.changes', '+', gains.changes),
      })),
    )
    .returning(['firstDay', 'played'])
    .execute();
  for (const { firstDay } of totals.filter(({ played }) => played === 0)) {
    await tx
      .deleteFrom('resultTotals')
      .where((eb) => eb.and({ guildId, firstDay, userId, game }))
      .execute();
  }
}

/** Brings up to date whatever a puzzle's results owe to each other. */
export async function rankPuzzle(tx: Db, puzzle: PuzzleKey, game: DailyGame): Promise<void> {
  await moveCrowns(tx, puzzle);
  if (game.scoring.byPlacing) await sharePoints(tx, puzzle, game);
}

/** Those who have left are no part of the field, and get what they would have earned alone. */
async function sharePoints(tx: Db, { guildId, day }: PuzzleKey, game: DailyGame): Promise<void> {
  const puzzle = { guildId, game: game.id, day };
  const rows = await tx
    .selectFrom('results')
    .select(['userId', 'won', 'score', 'points'])
    .select((eb) => eb('userId', 'in', leaversOf(tx, guildId)).as('hasLeft'))
    .where((eb) => eb.and(puzzle))
    .execute();
  const results = rows.map((row) => ({ ...row, game, won: row.won === 1 }));
  const field = results.filter(({ hasLeft }) => !hasLeft);
  const placed = placingPoints(game.scoring, field);
  const gains = results.map(
    (result) => (placed[field.indexOf(result)] ?? pointsOf(result)) - result.points,
  );
  for (const gain of new Set(gains.filter((points) => points !== 0))) {
    const userIds = results.filter((_, index) => gains[index] === gain).map(({ userId }) => userId);
    await tx
      .updateTable('results')
      .set((eb) => ({ points: eb('points', '+', gain) }))
      .where((eb) => eb.and(puzzle))
      .where('userId', 'in', userIds)
      .execute();
    await tx
      .updateTable('resultTotals')
      .set((eb) => ({ points: eb('points', '+', gain) }))
      .where((eb) => eb.and({ guildId, game: game.id }))
      .where('firstDay', 'in', totalsHolding(day))
      .where('userId', 'in', userIds)
      .execute();
  }
}

/** Gives a puzzle's crown to each present member with their best winning score, and to nobody else. */
async function moveCrowns(tx: Db, { guildId, game, day }: PuzzleKey): Promise<void> {
  const puzzle = { guildId, game, day };
  const leavers = leaversOf(tx, guildId);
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
  for (const { userId, crown } of moved) {
    await tx
      .updateTable('resultTotals')
      .set((eb) => ({ crowns: eb('crowns', '+', crown ? 1 : -1) }))
      .where((eb) => eb.and({ guildId, userId, game }))
      .where('firstDay', 'in', totalsHolding(day))
      .execute();
  }
}

export async function updateStreaks(
  tx: Db,
  { guildId, userId, game, day }: Slot,
  before: ResultRow | undefined,
  after: ResultRow | undefined,
): Promise<void> {
  if ((before?.won ?? 0) !== (after?.won ?? 0)) {
    await setStreakDay(tx, { guildId, userId, game }, day, after?.won === 1);
  }
  if (before && after) return;
  const anyResult =
    after ??
    (await tx
      .selectFrom('results')
      .select('game')
      .where((eb) => eb.and({ guildId, userId, day }))
      .executeTakeFirst());
  await setStreakDay(tx, { guildId, userId, game: 'all' }, day, anyResult !== undefined);
}

function totalsHolding(day: number): number[] {
  return [ALL_TIME.first, periodAround(day, 'month').first];
}

/** Joins the runs on either side of a day that counts, and splits them at one that does not. */
async function setStreakDay(
  tx: Db,
  key: Pick<Streak, 'guildId' | 'userId' | 'game'>,
  day: number,
  counts: boolean,
): Promise<void> {
  const touching = await tx
    .deleteFrom('streaks')
    .where((eb) => eb.and(key))
    .where('lastDay', '>=', day - 1)
    .where('firstDay', '<=', day + 1)
    .returning(['firstDay', 'lastDay'])
    .execute();
  const firstDay = Math.min(day, ...touching.map((run) => run.firstDay));
  const lastDay = Math.max(day, ...touching.map((run) => run.lastDay));
  const split = [
    { firstDay, lastDay: day - 1 },
    { firstDay: day + 1, lastDay },
  ];
  const runs = counts
    ? [{ firstDay, lastDay }]
    : split.filter((run) => run.firstDay <= run.lastDay);
  if (runs.length === 0) return;
  await tx
    .insertInto('streaks')
    .values(runs.map((run) => ({ ...key, ...run })))
    .execute();
}
