import { SnowflakeUtil } from 'discord.js';
import { DAY } from '../../core/calendar.ts';
import { compareIds } from '../../core/claims.ts';
import type { App } from '../../services/app.ts';
import { channelsWithResults, lastSeenAt } from '../../store/ledger/messages.ts';
import type { Server } from '../../store/servers.ts';

export const MAX_AGE_MS = 30 * DAY;
/** How far before the last result that the bot saw it looks for edits and deletions. */
const OVERLAP_MS = 7 * DAY;
const MAX_CHANNELS = 25;

/** Where a server's catch-up reads, and back to which moment. An owed reading looks everywhere. */
export async function planCatchUp(
  { channels, client, db, now, results }: App,
  server: Server,
  gapEndedAt: number,
  owedSince: number | undefined,
): Promise<{ channelIds: string[]; since: number }> {
  const oldest = now() - MAX_AGE_MS;
  const held = await channelsWithResults(db, server.guildId, oldest);
  held.sort((a, b) => b.lastAt - a.lastAt);
  const gapBeganAt = await lastSeenAt(db, server.guildId, oldest, gapEndedAt);
  const from = gapBeganAt ? gapBeganAt - OVERLAP_MS : (owedSince ?? oldest);
  const since = Math.max(oldest, Math.min(from, owedSince ?? from));

  const cached = client.guilds.cache.get(server.guildId)?.channels.cache;
  const known = [server.trackingChannelId, ...held.map(({ channelId }) => channelId)].flatMap(
    (id) => id ?? [],
  );
  const isAnywhere = owedSince !== undefined && server.trackingChannelId === null;
  // A group may open a thread or a forum post a day, which cannot have held results yet.
  const parents = new Set(known.flatMap((id) => [id, channels.parentOf(id)]));
  const others = [...(cached?.values() ?? [])]
    .filter((channel) => channel.isTextBased())
    .filter((channel) => isAnywhere || (channel.isThread() && parents.has(channel.parentId ?? '')))
    .map(({ id, lastMessageId }) => ({ id, latest: lastMessageId ?? id }))
    .filter(({ latest }) => SnowflakeUtil.timestampFrom(latest) >= since)
    .sort((a, b) => compareIds(b.latest, a.latest));

  const recent = held.filter(({ lastAt }) => lastAt >= since).map(({ channelId }) => channelId);
  const inOrder = [server.trackingChannelId, ...recent, ...others.map(({ id }) => id), ...known];
  const candidates = [...new Set(inOrder.flatMap((id) => id ?? []))]
    // A forum has no messages of its own.
    .filter((id) => !cached?.get(id)?.isThreadOnly())
    .slice(0, MAX_CHANNELS);
  const channelIds: string[] = [];
  for (const id of candidates) if (await results.isTracked(server, id)) channelIds.push(id);
  return { channelIds, since };
}
