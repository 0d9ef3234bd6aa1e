import { inBatches } from '../core/batches.ts';
import { ALL_TIME } from '../core/calendar.ts';
import { isRoundGame, type RoundGame } from '../core/standings.ts';
import type { Db, Tables } from './tables.ts';
import { outdateTitles } from './title-reviews.ts';

export type Title = Tables['titles'];

const ROWS_AT_ONCE = 500;
/** A week can begin in the month before its last day's, and totals are dated by their month. */
const TOTALS_REACH_DAYS = 38;

/** Newest first. */
export function titlesOf(
  db: Db,
  filter: Partial<Pick<Title, 'guildId' | 'userId' | 'period'>>,
): Promise<Title[]> {
  return db
    .selectFrom('titles')
    .selectAll()
    .where((eb) => eb.and(filter))
    .orderBy('lastDay', 'desc')
    .orderBy('userId')
    .execute();
}

/**
 * What may have titles that end on `fromDay` or later, each with a day before which it has none.
 * The daily games share one title, so they come as one entry without a game.
 */
export async function contestedSince(
  db: Db,
  guildId: string,
  fromDay: number,
): Promise<{ game?: RoundGame; day: number }[]> {
  const rows = await db
    .selectFrom('resultTotals')
    .select((eb) => ['game', eb.fn.min('firstDay').as('day')])
    .where('guildId', '=', guildId)
    .where('firstDay', '>', Math.max(ALL_TIME.first, fromDay - TOTALS_REACH_DAYS))
    .groupBy('game')
    .execute();
  const daily = rows.filter(({ game }) => !isRoundGame(game)).map(({ day }) => day);
  return [
    ...(daily.length > 0 ? [{ day: Math.min(...daily) }] : []),
    ...rows.flatMap(({ game, day }) => (isRoundGame(game) ? { game, day } : [])),
  ];
}

/** Replaces the titles of the periods that end on `fromDay` or later. */
export async function replaceTitles(
  tx: Db,
  { guildId, fromDay }: { guildId: string; fromDay: number },
  titles: readonly Title[],
): Promise<void> {
  const ofPeriods = tx
    .deleteFrom('titles')
    .where('guildId', '=', guildId)
    .where('lastDay', '>=', fromDay);
  await ofPeriods.execute();
  if (titles.length === 0) return;
  for (const batch of inBatches(titles, ROWS_AT_ONCE)) {
    await tx.insertInto('titles').values(batch).execute();
  }
  // A champion may have deleted their data while the titles were being worked out.
  const members = tx.selectFrom('members').select('userId').where('guildId', '=', guildId);
  await ofPeriods.where('userId', 'not in', members).execute();
}

/**
 * Leaves a player's titles to the runners-up. The note that they hold a role stays until the review
 * has taken it from them, except in a server that the bot has left.
 */
export async function forgetTitles(tx: Db, userId: string): Promise<void> {
  const servers = await tx
    .selectFrom('members')
    .select('guildId')
    .where('userId', '=', userId)
    .orderBy('guildId')
    .execute();
  for (const { guildId } of servers) await outdateTitles(tx, guildId, ALL_TIME.first);
  await tx.deleteFrom('titles').where('userId', '=', userId).execute();
  const left = tx.selectFrom('servers').select('guildId').where('removedAt', 'is not', null);
  await tx
    .deleteFrom('roleHolders')
    .where('userId', '=', userId)
    .where('guildId', 'in', left)
    .execute();
}
