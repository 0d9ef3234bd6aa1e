import { RESTJSONErrorCodes } from 'discord.js';
import { hasCode } from '../../discord/errors.ts';
import type { Context } from '../kit/context.ts';

/** Gives a stored channel back if it still exists. An archived thread does, without being cached. */
export async function unlessDeleted(
  { client, interaction }: Context,
  channelId: string | null,
): Promise<string | null> {
  if (channelId === null || interaction.guild?.channels.cache.has(channelId)) return channelId;
  return client.channels.fetch(channelId, { force: true }).then(
    () => channelId,
    (error: unknown) => (hasCode(error, RESTJSONErrorCodes.UnknownChannel) ? null : channelId),
  );
}
