import {
  type Client,
  GatewayDispatchEvents,
  type GatewayGuildCreateDispatchData,
  type GatewayGuildDeleteDispatchData,
  type GatewayReadyDispatchData,
} from 'discord.js';

/**
 * Follows which servers the bot is in, outages included, and returns a way to ask. The
 * client's cache will not do: it keeps a server that was left while the session was down.
 */
export function watchServers(
  client: Client,
  onChange: (guildId: string, isMember: boolean) => void,
): () => ReadonlySet<string> {
  const byShard = new Map<number, Set<string>>();
  client.ws
    .on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shardId) => {
      byShard.set(shardId, new Set(guilds.map(({ id }) => id)));
    })
    .on(GatewayDispatchEvents.GuildCreate, ({ id }: GatewayGuildCreateDispatchData, shardId) => {
      if (byShard.get(shardId)?.has(id)) return;
      byShard.get(shardId)?.add(id);
      onChange(id, true);
    })
    .on(GatewayDispatchEvents.GuildDelete, (guild: GatewayGuildDeleteDispatchData, shardId) => {
      if (guild.unavailable) return;
      byShard.get(shardId)?.delete(guild.id);
      onChange(guild.id, false);
    });
  return () => new Set([...byShard.values()].flatMap((ids) => [...ids]));
}
