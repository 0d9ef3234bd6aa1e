import { type Client, type GuildMember, type REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import { hasCode } from './errors.ts';

export interface ServerRole {
  readonly guildId: string;
  readonly roleId: string;
}

export type RoleObstacle =
  | 'gone'
  | 'everyone'
  | 'managed'
  | 'permissions'
  | 'overwrites'
  | 'managerLacks'
  | 'aboveManager'
  | 'botLacks'
  | 'aboveBot'
  | 'twoFactor';

/** Why the bot may not give a role as a prize, on behalf of `manager` if there is one. */
export function obstacleToGiving(
  client: Client,
  { guildId, roleId }: ServerRole,
  manager?: GuildMember,
): RoleObstacle | undefined {
  const guild = client.guilds.cache.get(guildId);
  const role = guild?.roles.cache.get(roleId);
  if (!guild || !role) return obstacleToTaking(client, { guildId, roleId });
  if (roleId === guildId) return 'everyone';
  if (role.managed) return 'managed';
  if (role.permissions.bitfield !== 0n) return 'permissions';
  const opensChannel = guild.channels.cache.some(
    (channel) =>
      !channel.isThread() && channel.permissionOverwrites.cache.get(roleId)?.allow.bitfield,
  );
  if (opensChannel) return 'overwrites';
  if (manager && manager.id !== guild.ownerId) {
    if (!manager.permissions.has('ManageRoles')) return 'managerLacks';
    if (manager.roles.highest.comparePositionTo(role) <= 0) return 'aboveManager';
  }
  return obstacleToTaking(client, { guildId, roleId });
}

/** Goes by the cache, so that no request is spent on a refusal. */
export function obstacleToTaking(
  client: Client,
  { guildId, roleId }: ServerRole,
): RoleObstacle | undefined {
  const guild = client.guilds.cache.get(guildId);
  // In an outage the cache has no roles, which does not mean that this one is gone.
  const bot = guild?.available && guild.members.me;
  if (!bot) return 'botLacks';
  const role = guild.roles.cache.get(roleId);
  if (!role) return 'gone';
  if (!bot.permissions.has('ManageRoles')) return 'botLacks';
  return bot.roles.highest.comparePositionTo(role) > 0 ? undefined : 'aboveBot';
}

/**
 * Only a request shows whether a server's demand for two-factor login stops the bot. This one sets
 * the bot's own hold on the role to what it already is.
 */
export async function lacksTwoFactor(
  rest: REST,
  bot: GuildMember,
  roleId: string,
): Promise<boolean> {
  const route = Routes.guildMemberRole(bot.guild.id, bot.id, roleId);
  try {
    await (bot.roles.cache.has(roleId) ? rest.put(route) : rest.delete(route));
    return false;
  } catch (error) {
    if (hasCode(error, RESTJSONErrorCodes.TwoFactorAuthenticationIsRequired)) return true;
    throw error;
  }
}
