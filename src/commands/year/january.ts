import { yearOf } from '../../core/calendar.ts';
import { AT_LEAST } from '../../core/year/facts.ts';
import type { App } from '../../services/app.ts';
import type { Drawing } from '../../services/live/standing.ts';
import { findRecapSchedule } from '../../store/recaps.ts';
import { loadServer } from '../../store/servers.ts';
import { latestRecap, type StandingMessage } from '../../store/standing-messages.ts';
import { serverDay, serverMessages } from '../kit/context.ts';
import { groupYear } from './group.ts';

const RETRY_MS = 1000;

/** The review that follows the first recap of January. */
export async function drawReview(app: App, message: StandingMessage): Promise<Drawing> {
  const isUp = message.messageId !== null || message.posting === 1;
  const heldBack = !isUp && (await holdBack(app, message));
  if (heldBack) return heldBack;

  const server = await loadServer(app.db, message.guildId);
  const t = serverMessages(app, server);
  const year = yearOf(message.day);
  const view = await groupYear(app, {
    t,
    server,
    year,
    colours: server.colours ?? 'normal',
    today: serverDay(app, server),
    fewestDays: AT_LEAST.days,
  });
  return { view: view && { ...view, content: t.year.announcement(year) } };
}

/** It goes only where recaps go, and waits for its recap, whatever holds that one up. */
async function holdBack(
  { db, now }: App,
  { guildId, channelId }: StandingMessage,
): Promise<Drawing | undefined> {
  const schedule = await findRecapSchedule(db, guildId);
  if (schedule?.channelId !== channelId || schedule.dueAt === null) return {};
  const recap = await latestRecap(db, guildId);
  const recapAt = recap?.messageId === null ? (recap.redrawAt ?? recap.changesAt) : null;
  return recapAt === null ? undefined : { changesAt: Math.max(recapAt, now() + RETRY_MS) };
}
