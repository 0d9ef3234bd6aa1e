import { channelMention } from 'discord.js';
import { missingInChannel } from '../../discord/permissions.ts';
import type { Context } from '../kit/context.ts';
import { explainMissing } from '../kit/preconditions.ts';

type Need = Parameters<typeof missingInChannel>[2];

/** Why the bot cannot do its job in a chosen channel. Permissions may have changed since. */
export async function channelWarnings(
  context: Context,
  recapChannelId: string | null,
): Promise<string[]> {
  const { cards, hangmanChannelId, todayChannelId, tracking, trackingChannelId } = context.server;
  const jobs: [string | null, Need][] = [
    [recapChannelId, 'recap'],
    [todayChannelId, 'recap'],
    [hangmanChannelId, 'post'],
    [tracking ? trackingChannelId : null, 'react'],
    [tracking && cards ? trackingChannelId : null, 'reply'],
  ];
  const warnings = await Promise.all(
    [...new Set(jobs.flatMap(([id]) => id ?? []))].map((channelId) => {
      const needs = jobs.filter(([id]) => id === channelId).map(([, need]) => need);
      return obstacleIn(context, channelId, needs);
    }),
  );
  return warnings.flatMap((warning) => (warning ? `⚠️ ${warning}` : []));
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
