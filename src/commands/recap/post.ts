import { RESTJSONErrorCodes } from 'discord.js';
import { dayAt, MINUTE, momentOf } from '../../core/calendar.ts';
import { overEverywhereAt } from '../../core/wordle/daily-clock.ts';
import { HISTORY_PAGE } from '../../discord/channels.ts';
import { hasCode, isRefusal } from '../../discord/errors.ts';
import { missingInChannel } from '../../discord/permissions.ts';
import type { View } from '../../discord/view.ts';
import type { App } from '../../services/app.ts';
import { timeZoneOf } from '../../services/time-zone.ts';
import { addDayMessage } from '../../store/day-messages.ts';
import {
  advanceRecap,
  finishRecap,
  type RecapSchedule,
  saveRecapSchedule,
} from '../../store/recaps.ts';
import { loadServer } from '../../store/servers.ts';
import { isDayMessage } from '../shared/day-messages.ts';
import { type Coverage, recapView } from './message.ts';

/** How long one attempt has the recap to itself. A crash delays the recap by this much. */
const LEASE_MS = 30_000;
const RETRY_REFUSED_MS = 10 * MINUTE;
/** As far as a change of time zone can put the last recap ahead. Beyond it, the clock was wrong. */
const DAYS_AHEAD_AT_MOST = 2;

interface Draft extends Coverage {
  readonly guildId: string;
  readonly channelId: string;
  readonly zone: string;
  readonly view: View;
  readonly draftedAt: number;
}

/** Posts the recap that a schedule owes, or else moves the schedule to when the next one is due. */
export async function postIfDue(app: App, schedule: RecapSchedule): Promise<void> {
  const { client, db, log, results } = app;
  const { guildId, channelId, hour } = schedule;
  const now = app.now();
  const server = await loadServer(db, guildId);
  const zone = timeZoneOf(server);
  const { day, championsFrom } = nextCoverage(schedule, dayAt(now, zone) - 1);
  const postpone = async (dueAt: number): Promise<void> => {
    await advanceRecap(db, schedule, { dueAt, championsFrom });
  };
  const dueAt = momentOf(day + 1, zone, hour);
  const nextDueAt = momentOf(day + 2, zone, hour);
  if (dueAt > now) return postpone(dueAt);
  if (!channelId || server.removedAt !== null) return postpone(nextDueAt);
  // The schedule stays due, so the next tick asks again.
  if (!(await results.isCaughtUp(guildId))) return;

  // Read Message History is needed too: without it, a recap that is already there stays unseen.
  const missing = missingInChannel(client, channelId, 'recap');
  if (missing.length > 0) {
    log.warn({ server: guildId, missing }, 'Could not post a recap');
    return postpone(now + RETRY_REFUSED_MS);
  }
  const view = await recapView(app, server, { day, championsFrom });
  if (!view) return postpone(nextDueAt);
  await post(app, schedule, {
    guildId,
    channelId,
    zone,
    day,
    championsFrom,
    view,
    draftedAt: now,
  });
}

/** Going by the day, not the time since the last recap, is what holds across clock changes. */
function nextCoverage({ lastDay, championsFrom }: RecapSchedule, yesterday: number): Coverage {
  const isBelievable = lastDay !== null && lastDay <= yesterday + DAYS_AHEAD_AT_MOST;
  const day = isBelievable ? Math.max(yesterday, lastDay + 1) : yesterday;
  return { day, championsFrom: Math.min(championsFrom ?? day, day) };
}

async function post(app: App, schedule: RecapSchedule, draft: Draft): Promise<void> {
  const { channels, db, log, now } = app;
  const { guildId, channelId, day, championsFrom, view } = draft;
  const lease = { dueAt: now() + LEASE_MS, triedDay: day, championsFrom };
  if (!(await advanceRecap(db, schedule, lease))) return;
  const leased = { ...schedule, ...lease };
  try {
    const wasTried = (schedule.triedDay ?? 0) >= day;
    const messageId =
      (wasTried && (await findInHistory(app, draft))) ||
      (await channels.send(channelId, `recap:${guildId}:${day}`, view)).id;
    await notePosted(app, leased, draft, { messageId, wasTried });
  } catch (err) {
    if (hasCode(err, RESTJSONErrorCodes.UnknownChannel)) {
      await saveRecapSchedule(db, { guildId, channelId: null, hour: schedule.hour, dueAt: null });
    } else if (isRefusal(err)) {
      const dueAt = now() + RETRY_REFUSED_MS;
      await advanceRecap(db, leased, { dueAt });
    }
    // The schedule says when to try again.
    log.warn({ err, server: guildId }, 'Could not post a recap');
  }
}

/** From here on the recap is a live message. */
function notePosted(
  { db, now }: App,
  leased: RecapSchedule,
  { guildId, channelId, zone, day, championsFrom, draftedAt }: Draft,
  { messageId, wasTried }: { messageId: string; wasTried: boolean },
): Promise<void> {
  const dueAt = momentOf(day + 2, zone, leased.hour);
  const wordAt = overEverywhereAt(day);
  return db.transaction().execute(async (tx) => {
    // A result that came in meanwhile has moved the schedule, and an earlier attempt may lack some.
    const isCurrent = (await advanceRecap(tx, leased, { dueAt })) && !wasTried;
    await finishRecap(tx, guildId, day);
    await addDayMessage(
      tx,
      { kind: 'recap', guildId, channelId, day },
      {
        messageId,
        championsFrom,
        redrawAt: isCurrent ? null : now(),
        changesAt: wordAt > draftedAt ? wordAt : null,
      },
    );
  });
}

/** An attempt may have posted and then died, and Discord forgets a nonce within minutes. */
async function findInHistory({ channels, client }: App, draft: Draft): Promise<string | undefined> {
  const { day, zone } = draft;
  const since = momentOf(day + 1, zone);
  for (let before: string | undefined; ; ) {
    const page = await channels.history(draft, before);
    const found = page.find(
      (message) => message.author.id === client.user?.id && isDayMessage(message, 'recap', day),
    );
    const oldest = page.at(-1);
    if (found || !oldest || page.length < HISTORY_PAGE || oldest.sentAt < since) return found?.id;
    before = oldest.id;
  }
}
