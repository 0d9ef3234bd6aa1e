import { dayAt, HOUR, MINUTE, momentOf } from '../../core/calendar.ts';
import type { App } from '../../services/app.ts';
import { timeZoneOf } from '../../services/time-zone.ts';
import { seasonsOf } from '../../store/seasons.ts';
import { loadServer } from '../../store/servers.ts';
import { outdateMessage } from '../../store/standing-messages.ts';
import { beginReview, endReview, reviewBy } from '../../store/title-reviews.ts';
import { replaceTitles } from '../../store/titles.ts';
import { moveRoles } from './roles.ts';
import { closeSeason, closesAt, currentSeason, podiumId } from './schedule.ts';
import { titlesFrom } from './titles.ts';

const AGAIN_MS = {
  /** In case the server's time zone changes, and with it the end of its day. */
  usual: HOUR,
  roleRefused: 10 * MINUTE,
  /** Today's results outdate no titles, so those of a season that was ended today are polled. */
  endedToday: MINUTE,
};

/** Brings a server's seasons, titles and champions' roles up to date, in that order. */
export async function review(app: App, guildId: string): Promise<void> {
  const { db, now, results } = app;
  // The review stays due, so the next tick asks again.
  if (!(await results.isCaughtUp(guildId))) return;
  const zone = timeZoneOf(await loadServer(db, guildId));
  const today = dayAt(now(), zone);

  await currentSeason(app, guildId, today);
  let dueAt = Math.min(momentOf(today + 1, zone), now() + AGAIN_MS.usual);
  for (const season of (await seasonsOf(db, guildId)).toReversed()) {
    if (season.closed) continue;
    if (closesAt(season) <= now()) await closeSeason(app, season);
    else dueAt = Math.min(dueAt, closesAt(season));
  }

  const fromDay = await beginReview(db, guildId, { today, dueAt });
  const seasons = await seasonsOf(db, guildId);
  const affected = seasons.filter(({ closed, lastDay }) => closed && lastDay >= fromDay);
  const titles = await titlesFrom(app, { guildId, zone, fromDay, today }, affected);
  await db.transaction().execute(async (tx) => {
    await replaceTitles(tx, { guildId, fromDay }, titles);
    for (const season of affected) await outdateMessage(tx, podiumId(season), now());
  });

  if (!(await moveRoles(app, guildId, seasons))) {
    await reviewBy(db, guildId, now() + AGAIN_MS.roleRefused);
  }
  if (affected.some(({ lastDay }) => lastDay >= today)) {
    await reviewBy(db, guildId, now() + AGAIN_MS.endedToday);
  }
  await endReview(db, guildId);
}
