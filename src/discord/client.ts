import { once } from 'node:events';
import {
  Client,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  type Guild,
  type IIdentifyThrottler,
  Options,
  type REST,
  SimpleIdentifyThrottler,
} from 'discord.js';
import type { Shards } from '../runtime/shards.ts';
import type { Application } from './application.ts';
import { fetchGateway, isSpent } from './login-budget.ts';
import type { RefusalGuard } from './refusal-guard.ts';
import { sendRequest } from './requests.ts';
import { type Credentials, refuseLongWaits, restOptions } from './rest.ts';
import { NO_PINGS } from './view.ts';

interface ClientSetup {
  readonly credentials: Credentials;
  readonly application: Application;
  readonly shards: Shards;
  readonly refusals: RefusalGuard;
}

interface Connection {
  readonly client: Client;
  /** Resolves, with the reason, when a shard will not connect again. */
  readonly disconnected: Promise<string>;
}

type OnDisconnected = (reason: string) => void;

export function createClient({
  credentials,
  application,
  shards,
  refusals,
}: ClientSetup): Connection {
  let onDisconnected: OnDisconnected;
  const disconnected = new Promise<string>((resolve) => {
    onDisconnected = resolve;
  });
  const onlySelf = {
    maxSize: 0,
    keepOverLimit: ({ id, client }: { id: string; client: Client }): boolean =>
      id === client.user?.id,
  };
  const client: Client = new Client({
    intents: [
      GatewayIntentBits.Guilds,
      GatewayIntentBits.GuildMessages,
      GatewayIntentBits.DirectMessages,
      ...(application.readsChat ? [GatewayIntentBits.MessageContent] : []),
    ],
    shards: shards.ids,
    shardCount: shards.count,
    allowedMentions: NO_PINGS,
    // The client's REST answers interactions, which Discord's global limit spares.
    rest: restOptions(credentials, refusals.around(sendRequest)),
    // Only what permission checks need is kept: servers, channels, roles and the bot itself.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      ReactionManager: 0,
      PresenceManager: 0,
      VoiceStateManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      GuildScheduledEventManager: 0,
      StageInstanceManager: 0,
      ThreadMemberManager: 0,
      GuildMemberManager: onlySelf,
      UserManager: onlySelf,
    }),
    ws: {
      buildIdentifyThrottler: async (manager) => {
        const { session_start_limit: limit } = await manager.fetchGatewayInformation();
        return withinBudget(
          new SimpleIdentifyThrottler(limit.max_concurrency),
          client.rest,
          onDisconnected,
        );
      },
    },
  });
  refuseLongWaits(client.rest);
  client.on(Events.ShardDisconnect, ({ code }) => {
    onDisconnected(`Discord closed the connection for good: ${GatewayCloseCodes[code]} (${code}).`);
  });
  const endCooldownIn = ({ guild }: { guild: Guild }): void =>
    refusals.endCooldown([guild.id, ...guild.channels.cache.keys()]);
  client
    .on(Events.ChannelUpdate, ({ id }) => refusals.endCooldown([id]))
    .on(Events.ThreadUpdate, ({ id }) => refusals.endCooldown([id]))
    .on(Events.GuildRoleUpdate, endCooldownIn)
    .on(Events.GuildMemberUpdate, endCooldownIn);
  return { client, disconnected };
}

/** Goes by the cache, which holds neither DMs nor threads that were archived before the start. */
export function serverOfId(client: Client | undefined, id: string): string | undefined {
  const channel = client?.channels.cache.get(id);
  return channel && !channel.isDMBased() ? channel.guildId : client?.guilds.cache.get(id)?.id;
}

/** Sessions that keep being invalidated would spend the day's logins without any restart. */
function withinBudget(
  throttler: IIdentifyThrottler,
  rest: REST,
  onDisconnected: OnDisconnected,
): IIdentifyThrottler {
  const loggedIn = new Set<number>();
  return {
    async waitForIdentify(shardId: number, signal: AbortSignal): Promise<void> {
      const gateway = loggedIn.has(shardId)
        ? await fetchGateway(rest).catch(() => undefined)
        : undefined;
      if (gateway && isSpent(gateway.session_start_limit)) {
        onDisconnected("Today's logins are nearly used up.");
        await once(signal, 'abort');
      }
      signal.throwIfAborted();
      loggedIn.add(shardId);
      await throttler.waitForIdentify(shardId, signal);
    },
  };
}
