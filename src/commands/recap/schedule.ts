import { RESTJSONErrorCodes } from 'discord.js';
import { dayAt, momentOf } from '../../core/calendar.ts';
import { hasCode } from '../../discord/errors.ts';
import type { App } from '../../services/app.ts';
import { ACTIVITY_AWAITED_UNTIL, awaitsActivity } from '../../services/results/activity.ts';
import { timeZoneOf } from '../../services/time-zone.ts';
import { advanceRecap, type RecapSchedule, saveRecapSchedule } from '../../store/recaps.ts';
import { loadServer } from '../../store/servers.ts';
import {
  addStandingMessage,
  dayMessage,
  latestRecap,
  outdateMessage,
} from '../../store/standing-messages.ts';
import type { Db } from '../../store/tables.ts';
import { addYearReview } from '../../store/year-review.ts';
import { firstDayOfPodiums } from './champions.ts';

/** As far as a change of time zone can put the last recap ahead. Beyond it, the clock was wrong. */
const DAYS_AHEAD_AT_MOST = 2;

/** Adds the recap that a schedule owes, and moves the schedule to when the next one is due. */
export async function openIfDue(app: App, schedule: RecapSchedule): Promise<void> {
  const { db, now, results, standing } = app;
  const { guildId, channelId, hour } = schedule;
  const server = await loadServer(db, guildId);
  const zone = timeZoneOf(server);
  const { day, championsFrom } = await nextCoverage(db, schedule, dayAt(now(), zone) - 1);
  const [dueAt, nextDueAt] = [momentOf(day + 1, zone, hour), momentOf(day + 2, zone, hour)];
  if (dueAt > now() || !channelId || server.removedAt !== null) {
    await advanceRecap(db, schedule, { dueAt: dueAt > now() ? dueAt : nextDueAt, championsFrom });
    return;
  }
  // The schedule stays due, so the next tick asks again.
  if (!(await results.isCaughtUp(guildId))) return;
  if (await isGone(app, channelId)) {
    await saveRecapSchedule(db, { guildId, channelId: null, hour, dueAt: null });
    return;
  }
  const latestAt = momentOf(day + 1, zone, ACTIVITY_AWAITED_UNTIL);
  if (now() < latestAt && (await awaitsActivity(app, server, day))) {
    const awaitsActivityFrom = momentOf(day + 1, zone);
    await advanceRecap(db, schedule, { dueAt: latestAt, championsFrom, awaitsActivityFrom });
    return;
  }

  const recap = dayMessage({ kind: 'recap', guildId, channelId, day });
  const firstDay = firstDayOfPodiums({ first: championsFrom, last: day });
  await db.transaction().execute(async (tx) => {
    const next = { dueAt: nextDueAt, lastDay: day, championsFrom: day + 1 };
    if (!(await advanceRecap(tx, schedule, next))) return;
    await addStandingMessage(tx, recap);
    await addYearReview(tx, { guildId, channelId, day }, now());
    await outdateMessage(tx, recap.id, now(), { firstDay, championsFrom });
  });
  standing.refresh(recap);
}

/** Going by the day, not the time since the last recap, is what holds across clock changes. */
async function nextCoverage(
  db: Db,
  schedule: RecapSchedule,
  yesterday: number,
): Promise<{ day: number; championsFrom: number }> {
  const latest = await latestRecap(db, schedule.guildId);
  // A recap that was never posted still owes its champions, and in a new channel its day too.
  const unposted = latest?.messageId === null && schedule.championsFrom !== null ? latest : null;
  const hasMoved = unposted && unposted.channelId !== schedule.channelId && !unposted.posting;
  const lastDay = hasMoved ? null : schedule.lastDay;
  const isBelievable = lastDay !== null && lastDay <= yesterday + DAYS_AHEAD_AT_MOST;
  const day = isBelievable ? Math.max(yesterday, lastDay + 1) : yesterday;
  const owed = unposted && (hasMoved || unposted.day < yesterday) ? unposted : schedule;
  return { day, championsFrom: Math.min(owed.championsFrom ?? day, day) };
}

function isGone({ client }: App, channelId: string): Promise<boolean> {
  return client.channels.fetch(channelId).then(
    () => false,
    (error: unknown) => hasCode(error, RESTJSONErrorCodes.UnknownChannel),
  );
}
