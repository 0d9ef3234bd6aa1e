import { ShardClientUtil } from 'discord.js';

/** The part of the bot that this process runs. */
export interface Shards {
  readonly ids: readonly number[];
  readonly count: number;
}

/** Whether a server's events reach this process. Those of DMs, with no server id, go to shard 0. */
export function owns({ ids, count }: Shards, guildId: string): boolean {
  return ids.includes(guildId ? ShardClientUtil.shardIdForGuildId(guildId, count) : 0);
}
