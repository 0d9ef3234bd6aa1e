import { channelMention } from 'discord.js';
import { missingInChannel } from '../../discord/permissions.ts';
import type { Context } from '../kit/context.ts';
import { explainMissing } from '../kit/preconditions.ts';

type Need = Parameters<typeof missingInChannel>[2];

/** What does not work as it is set, and why. */
export async function warningsOf(
  context: Context,
  recapChannelId: string | null,
): Promise<string[]> {
  const { application, server } = context;
  const t = context.t.settings;
  const warnings = [
    ...(await obstacles(context, recapChannelId)),
    server.cards && !server.tracking && t.cardsNeedTracking,
    !application.readsChat && t.withoutChat,
    !application.readsChat && server.hangmanChannelId && t.hangmanWithoutChat,
  ];
  return warnings.flatMap((warning) => (warning ? `⚠️ ${warning}` : []));
}

/** Permissions may have changed since a channel was chosen. */
function obstacles(
  context: Context,
  recapChannelId: string | null,
): Promise<(string | undefined)[]> {
  const { cards, hangmanChannelId, todayChannelId, tracking, trackingChannelId } = context.server;
  // Where pastes count everywhere, the channel that the manager is in stands for the rest.
  const pasteChannelId = tracking ? (trackingChannelId ?? context.channelId) : null;
  const jobs: [string | null, Need][] = [
    [recapChannelId, 'recap'],
    [todayChannelId, 'recap'],
    [hangmanChannelId, 'post'],
    [pasteChannelId, 'react'],
    [cards ? pasteChannelId : null, 'reply'],
  ];
  return Promise.all(
    [...new Set(jobs.flatMap(([id]) => id ?? []))].map((channelId) => {
      const needs = jobs.filter(([id]) => id === channelId).map(([, need]) => need);
      return obstacleIn(context, channelId, needs);
    }),
  );
}

async function obstacleIn(
  context: Context,
  channelId: string,
  needs: readonly Need[],
): Promise<string | undefined> {
  const { channels, client, t } = context;
  const mention = channelMention(channelId);
  // This comes first, as it also fetches an archived thread, which the cache lacks.
  if (await channels.isOutOfReach(channelId)) return t.settings.outOfReach(mention);
  const channel = client.channels.cache.get(channelId);
  if (channel?.isThread() && channel.locked) return t.settings.locked(mention);
  const missing = new Set(needs.flatMap((need) => missingInChannel(client, channelId, need)));
  return explainMissing(context, channelId, [...missing]);
}
