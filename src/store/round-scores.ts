import { ALL_TIME, dayAt } from '../core/calendar.ts';
import { marginOf } from '../core/fair.ts';
import type { RoundGame, RoundScore } from '../core/standings.ts';
import { loadPlayer } from './players.ts';
import { loadServer } from './servers.ts';
import { type Db, flag, NO_SERVER } from './tables.ts';

const ADDED = ['played', 'points', 'wins', 'crowns', 'margin', 'contests'] as const;

/**
 * Adds a round to the totals of the day on which it ended, by its server's clock, and to those of
 * all time. It leaves out the players who have opted out.
 */
export async function addRoundScores(
  tx: Db,
  { guildId, game, endedAt }: { guildId: string; game: RoundGame; endedAt: number },
  scores: readonly RoundScore[],
): Promise<void> {
  if (guildId === NO_SERVER || scores.length === 0) return;
  const day = dayAt(endedAt, (await loadServer(tx, guildId)).timeZone ?? 'UTC');
  const field = scores.map(({ rank }) => rank);
  // In one order, so that two rounds which end at once cannot deadlock on PostgreSQL.
  const inOrder = scores.toSorted((a, b) => a.userId.localeCompare(b.userId));
  for (const { userId, points, rank, won, crown } of inOrder) {
    if ((await loadPlayer(tx, userId)).optedOut) continue;
    const sums = { played: 1, points, wins: flag(won), crowns: flag(crown) };
    const contest = { margin: marginOf(rank, field), contests: flag(field.length > 1) };
    const row = { guildId, userId, game, ...sums, ...contest, averaged: 0, changes: 0 };
    await tx
      .insertInto('resultTotals')
      .values([ALL_TIME.first, day].map((firstDay) => ({ ...row, firstDay })))
      .onConflict((conflict) =>
        conflict
          .columns(['guildId', 'firstDay', 'userId', 'game'])
          .doUpdateSet((eb) =>
            Object.fromEntries(ADDED.map((sum) => [sum, eb(`resultTotals.${sum}`, '+', row[sum])])),
          ),
      )
      .execute();
  }
}
