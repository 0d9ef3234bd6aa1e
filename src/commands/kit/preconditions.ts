import { channelMention } from 'discord.js';
import {
  inviteLink,
  isBotPresent,
  maySend,
  missingHere,
  type Permission,
} from '../../discord/permissions.ts';
import { NO_SERVER } from '../../store/tables.ts';
import type { Context } from './context.ts';

// For a handler's `requires`. Each gives the reason to refuse, or undefined if there is none.

/** In a server that the bot is a member of, or in a DM with it. */
export function withBot({ application, interaction, t }: Context): string | undefined {
  if (isBotPresent(interaction)) return undefined;
  return interaction.inGuild()
    ? t.general.needsBot(inviteLink(application.id))
    : t.general.needsServer;
}

export function inServer(context: Context): string | undefined {
  const { server, t } = context;
  return withBot(context) ?? (server.guildId === NO_SERVER ? t.general.needsServer : undefined);
}

/** Also hides the command from those who lack Manage Server. */
export function byManager(context: Context): string | undefined {
  const mayManage = context.interaction.memberPermissions?.has('ManageGuild');
  return inServer(context) ?? (mayManage ? undefined : context.t.general.needsManager);
}

/** For anything that posts a message of its own in the channel. */
export async function mayPost(context: Context): Promise<string | undefined> {
  const { channels, channelId, interaction, server, t } = context;
  if (server.guildId === NO_SERVER) return withBot(context);
  if (!maySend(interaction)) return t.general.mayNotSend;
  if (interaction.channel?.isThread() && interaction.channel.locked) return t.general.lockedThread;
  if (await channels.isOutOfReach(channelId)) return t.general.notInThread;
  return explainMissing(context, channelId, missingHere(interaction, 'post'));
}

export function explainMissing(
  { t }: Context,
  channelId: string,
  missing: readonly Permission[],
): string | undefined {
  if (missing.length === 0) return undefined;
  const names = missing.map((permission) => t.general.permissions[permission]);
  return t.general.missingPermissions(channelMention(channelId), names);
}
