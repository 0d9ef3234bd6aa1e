import { ChannelType, type Client } from 'discord.js';
import { unlessRefused } from '../../discord/errors.ts';

/** A DM tells nothing of a server, and nobody may post through the bot where they could not. */
export async function mayWriteIn(
  { guilds }: Client,
  { guildId, channelId }: { guildId: string; channelId: string },
  userId: string,
): Promise<boolean> {
  // DMs come to the first shard, so the server may be another process's.
  const guild = await unlessRefused(guilds.fetch({ guild: guildId, cache: false }));
  if (!guild) return false;
  const [channel, member] = await Promise.all([
    unlessRefused(guild.channels.fetch(channelId, { cache: false })),
    unlessRefused(guild.members.fetch({ user: userId, cache: false, force: true })),
  ]);
  if (!channel || !member || member.isCommunicationDisabled()) return false;
  if (!channel.isThread())
    return channel.permissionsFor(member).has(['ViewChannel', 'SendMessages']);
  const parentId = channel.locked ? null : channel.parentId;
  const parent =
    parentId && (await unlessRefused(guild.channels.fetch(parentId, { cache: false })));
  const allowed = parent ? parent.permissionsFor(member) : undefined;
  if (!allowed?.has(['ViewChannel', 'SendMessagesInThreads'])) return false;
  if (channel.type !== ChannelType.PrivateThread || allowed.has('ManageThreads')) return true;
  const seat = channel.members.fetch({ member: userId, cache: false, force: true });
  return Boolean(await unlessRefused(seat));
}
