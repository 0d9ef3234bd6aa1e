import { yearOf } from '../core/calendar.ts';
import { daysOfYear, yearToReview } from '../core/year/days.ts';
import { addStandingMessage } from './standing-messages.ts';
import type { Db } from './tables.ts';

/**
 * Adds the review of last year, if the recap of `day` comes out in January. A server has one row
 * for a year, which outlasts January, so only its first such recap brings one.
 */
export async function addYearReview(
  db: Db,
  { guildId, channelId, day }: { guildId: string; channelId: string; day: number },
  now: number,
): Promise<void> {
  const year = yearToReview(day + 1);
  if (year === yearOf(day + 1)) return;
  const id = `year:${guildId}:${year}`;
  const { first, last } = daysOfYear(year);
  // One that has not been posted follows the recap to a new channel.
  await db
    .deleteFrom('standingMessages')
    .where((eb) => eb.and({ id, posting: 0 }))
    .where('messageId', 'is', null)
    .execute();
  const shown = { firstDay: first, day: last };
  await addStandingMessage(db, { id, kind: 'year', guildId, channelId, ...shown, redrawAt: now });
}
