import type { Db } from '../tables.ts';
import { type PuzzleKey, type ResultChange, userIdsOf } from './slots.ts';

// Each player's runs of days: of wins in each game, and under `all` of days with any result.

export async function updateStreaks(
  tx: Db,
  puzzle: PuzzleKey,
  changes: readonly ResultChange[],
): Promise<void> {
  const turned = changes.filter(({ before, after }) => (before?.won ?? 0) !== (after?.won ?? 0));
  await setDay(tx, puzzle, userIdsOf(turned), userIdsOf(turned.filter(({ after }) => after?.won)));

  const came = userIdsOf(changes.filter(({ before }) => !before));
  const went = userIdsOf(changes.filter(({ after }) => !after));
  const stayed = await playersOfDay(tx, puzzle, went);
  await setDay(tx, { ...puzzle, game: 'all' }, [...came, ...went], [...came, ...stayed]);
}

async function playersOfDay(
  tx: Db,
  { guildId, day }: PuzzleKey,
  among: readonly string[],
): Promise<string[]> {
  if (among.length === 0) return [];
  const rows = await tx
    .selectFrom('results')
    .select('userId')
    .where((eb) => eb.and({ guildId, day }))
    .where('userId', 'in', among)
    .execute();
  return userIdsOf(rows);
}

/** Joins the runs on either side of the day for those whom it counts for, and splits the others'. */
async function setDay(
  tx: Db,
  { guildId, game, day }: PuzzleKey,
  userIds: readonly string[],
  counting: readonly string[],
): Promise<void> {
  if (userIds.length === 0) return;
  const touching = await tx
    .deleteFrom('streaks')
    .where((eb) => eb.and({ guildId, game }))
    .where('userId', 'in', userIds)
    .where('lastDay', '>=', day - 1)
    .where('firstDay', '<=', day + 1)
    .returning(['userId', 'firstDay', 'lastDay'])
    .execute();
  const runs = userIds.flatMap((userId) => {
    const own = touching.filter((run) => run.userId === userId);
    const firstDay = Math.min(day, ...own.map((run) => run.firstDay));
    const lastDay = Math.max(day, ...own.map((run) => run.lastDay));
    const whole = { guildId, userId, game, firstDay, lastDay };
    if (counting.includes(userId)) return [whole];
    const parts = [
      { ...whole, lastDay: day - 1 },
      { ...whole, firstDay: day + 1 },
    ];
    return parts.filter((run) => run.firstDay <= run.lastDay);
  });
  if (runs.length > 0) await tx.insertInto('streaks').values(runs).execute();
}
