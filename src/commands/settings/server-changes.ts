import { ALL_TIME, dayAt } from '../../core/calendar.ts';
import type { Scene } from '../../core/hangman/scenes.ts';
import type { Ranking } from '../../core/standings.ts';
import { missingInChannel } from '../../discord/permissions.ts';
import { followServersZone } from '../../services/players/reminder-times.ts';
import { findRecapSchedule, type RecapSchedule, saveRecapSchedule } from '../../store/recaps.ts';
import { restyleBoards } from '../../store/round-boards.ts';
import { changeServer, type Server, type ServerChanges } from '../../store/servers.ts';
import { outdateRecent } from '../../store/standing-messages.ts';
import type { Db } from '../../store/tables.ts';
import { outdateTitles } from '../../store/title-reviews.ts';
import { type Context, serverLanguage } from '../kit/context.ts';
import { explainMissing } from '../kit/preconditions.ts';
import { unlessDeleted } from './deleted-channels.ts';
import {
  flagIfGiven,
  isAnyGiven,
  type ReadPreferences,
  readPreferences,
  type TypedPreferences,
  zoneChange,
} from './preferences.ts';

const DEFAULT_RECAP_HOUR = 9;
const SHOWN_IN_POSTS = ['language', 'timeZone', 'colours', 'ranking', 'scene'] as const;
/** Older messages have scrolled out of sight, and a server can have thousands. */
const REDRAWN = { days: 2, cards: 10 };

/** What a manager asks for, by command or in the panel. What is left out stays as it was. */
export interface SetupRequest extends Partial<TypedPreferences> {
  readonly tracking?: boolean;
  /** Null is every channel. */
  readonly resultsChannel?: string | null;
  readonly cards?: boolean;
  readonly recapChannel?: string;
  readonly recapHour?: number;
  readonly recap?: boolean;
  readonly allowOffensive?: boolean;
  readonly todayChannel?: string | null;
  readonly hangmanChannel?: string | null;
  readonly ranking?: Ranking;
  readonly scene?: Scene;
}

/** Saves all of a request, or nothing. */
export async function applySetup(
  context: Context,
  request: SetupRequest,
): Promise<ReadPreferences | { refusal: string }> {
  const { db, server, t } = context;
  const preferences = await readPreferences(request);
  if (!preferences) return { refusal: t.settings.unknownTimeZone };
  const recap = await recapAfter(context, request);
  if (!recap) return { refusal: t.settings.recapNeedsChannel };
  const refusal = explainMissingPermissions(context, request);
  if (refusal) return { refusal };

  const changes: ServerChanges = {
    ...preferences.changes,
    ...zoneChange(server, preferences.changes, context.now()),
    ...(await trackingAfter(context, request)),
    cards: flagIfGiven(request.cards),
    allowOffensive: flagIfGiven(request.allowOffensive),
    todayChannelId: request.todayChannel,
    hangmanChannelId: request.hangmanChannel,
    ranking: request.ranking,
    scene: request.scene,
  };
  await db.transaction().execute(async (tx) => {
    await saveRecapSchedule(tx, { guildId: server.guildId, ...recap });
    const saved = await changeServer(tx, server.guildId, changes);
    if (changes.timeZoneSetAt) await followServersZone({ db: tx, now: context.now }, saved);
    if (saved.ranking !== server.ranking) await outdateTitles(tx, saved.guildId, ALL_TIME.first);
    if (SHOWN_IN_POSTS.some((field) => saved[field] !== server[field])) {
      await redrawPosts(context, tx, saved);
    }
  });
  if (changes.tracking ?? server.tracking) await context.results.readRecent(server.guildId);
  return preferences;
}

/** Only marks the messages. The next tick draws them. */
async function redrawPosts(context: Context, tx: Db, server: Server): Promise<void> {
  const now = context.now();
  const fromDay = dayAt(now, 'UTC') - REDRAWN.days;
  await outdateRecent(tx, server.guildId, { fromDay, cards: REDRAWN.cards }, now);
  await restyleBoards(tx, server.guildId, serverLanguage(context, server), now);
}

/** `tracking:True` switches tracking back on where it was, and if it is on, to every channel. */
async function trackingAfter(
  context: Context,
  { tracking, resultsChannel }: SetupRequest,
): Promise<ServerChanges> {
  const { server } = context;
  if (resultsChannel !== undefined) {
    return { tracking: flagIfGiven(tracking) ?? 1, trackingChannelId: resultsChannel };
  }
  if (!tracking) return { tracking: flagIfGiven(tracking) };
  const former = server.tracking ? null : await unlessDeleted(context, server.trackingChannelId);
  return { tracking: 1, trackingChannelId: former };
}

/** A recap that is off keeps its channel and is never due. Undefined if it lacks a channel. */
async function recapAfter(
  context: Context,
  { recap, recapChannel, recapHour }: SetupRequest,
): Promise<Pick<RecapSchedule, 'channelId' | 'hour' | 'dueAt'> | undefined> {
  const current = await findRecapSchedule(context.db, context.server.guildId);
  const channelId = recapChannel ?? (await unlessDeleted(context, current?.channelId ?? null));
  const wasOn = current !== undefined && current.dueAt !== null;
  const isOn = recap ?? (isAnyGiven({ recapChannel, recapHour }) || (wasOn && channelId !== null));
  if (isOn && channelId === null) return undefined;
  // Due at once, for the scheduler to work out the real time from the new hour and time zone.
  const dueAt = isOn ? context.now() : null;
  return { channelId, hour: recapHour ?? current?.hour ?? DEFAULT_RECAP_HOUR, dueAt };
}

function explainMissingPermissions(context: Context, request: SetupRequest): string | undefined {
  const needs = [
    [request.recapChannel, 'recap'],
    [request.todayChannel, 'recap'],
    [request.hangmanChannel, 'post'],
    [request.resultsChannel, 'read'],
  ] as const;
  return needs
    .map(([id, need]) =>
      id ? explainMissing(context, id, missingInChannel(context.client, id, need)) : undefined,
    )
    .find(Boolean);
}
