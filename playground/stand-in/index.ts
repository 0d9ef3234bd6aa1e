import { once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Gateway } from './gateway.ts';
import { Api, type FaultHook, type LoggedRequest } from './http/api.ts';
import { applicationRoutes, withDefaults } from './http/application-routes.ts';
import type { ChannelFault } from './http/channel-faults.ts';
import { channelRoutes } from './http/channel-routes.ts';
import { interactionRoutes } from './http/interaction-routes.ts';
import { serverRoutes } from './http/server-routes.ts';
import { threadRoutes } from './http/thread-routes.ts';
import { userRoutes } from './http/user-routes.ts';
import { Interactions } from './interactions.ts';
import { deleteMessages, visibleMessages } from './messages.ts';
import type { Attachment, Channel, Message, User } from './model.ts';
import { Places } from './places.ts';
import { type Command, CommandType, commandList } from './rules/commands.ts';
import { Seat } from './seat.ts';
import { type Settings, World } from './world.ts';

const HOST = '127.0.0.1';

const DEFAULTS: Settings = {
  token: 'stand-in-token',
  botName: 'Bot',
  messageContent: true,
  installScopes: ['applications.commands', 'bot'],
  userInstall: true,
  publicBot: true,
  codeGrant: false,
  interactionsEndpointUrl: null,
  now: () => Date.now(),
  shards: 1,
  maxConcurrency: 1,
  loginsLeft: 1000,
  rateLimits: false,
  dmsOpenedAMinute: 30,
  quarantined: false,
  uploadBytesPerSecond: Infinity,
  logRequests: true,
  keepFiles: true,
  acknowledgeWithinMs: 3000,
  answerWithinMs: 15_000,
  port: 0,
};

/** Starts a strict stand-in for Discord's HTTP API and gateway on loopback. */
export async function startStandIn(options: Partial<Settings> = {}): Promise<StandIn> {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const settings = { ...DEFAULTS, ...Object.fromEntries(given) };
  // Idle connections stay open, since closing one can cross with the bot's next request.
  const server = createServer({ keepAliveTimeout: 0 }).listen(settings.port, HOST);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  return new StandIn(new World(settings, `http://${HOST}:${port}`), server);
}

export class StandIn extends Places {
  /** For discord.js's `rest.api`. */
  readonly apiUrl: string;
  readonly bot: User;
  /** Read on each use, so a change takes effect at once. */
  readonly settings: Settings;
  readonly gateway: Gateway;
  readonly requests: LoggedRequest[];
  /** The 4xx answers that no fault caused, kept even when the log is off. */
  readonly refused: LoggedRequest[];
  readonly #world: World;
  readonly #server: HttpServer;
  readonly #api: Api;
  readonly #interactions: Interactions;

  constructor(world: World, server: HttpServer) {
    super(world);
    this.#world = world;
    this.#server = server;
    this.#interactions = new Interactions(world);
    this.gateway = new Gateway(world, server);
    this.#api = new Api(world, {
      ...applicationRoutes(world, this.gateway),
      ...channelRoutes(world),
      ...threadRoutes(world),
      ...serverRoutes(world),
      ...userRoutes(world),
      ...interactionRoutes(world, this.#interactions),
    });
    server.on('request', (request, response) => this.#api.handle(request, response));
    this.apiUrl = `${world.origin}/api`;
    this.bot = world.bot;
    this.settings = world.settings;
    this.requests = this.#api.requests;
    this.refused = this.#api.refused;
  }

  get token(): string {
    return this.settings.token;
  }

  /** The variables that point a bot at this stand-in, and at nothing else. */
  get variables(): Record<string, string> {
    return {
      DISCORD_TOKEN: this.token,
      DISCORD_API_URL: this.apiUrl,
      DISCORD_CDN_URL: this.#world.origin,
    };
  }

  get commands(): readonly Command[] {
    return this.#world.commands;
  }

  /** The most answers of 401, 403 or 429 in any ten minutes of real time. Discord bans at 10,000. */
  get mostRefusedInTenMinutes(): number {
    return this.#api.banCounter.peak;
  }

  /** The path and query of each request for an avatar. */
  get avatarRequests(): readonly string[] {
    return this.#world.avatars.requests;
  }

  avatarOf(user: User): Buffer | undefined {
    return this.#world.avatars.pictureOf(user);
  }

  /** Adds the command that Discord creates when Activities are switched on in the portal. */
  addEntryPoint(): void {
    const world = this.#world;
    const launch = {
      type: CommandType.EntryPoint,
      name: 'launch',
      description: 'Launch an activity',
      handler: 2,
    };
    world.commands = [
      ...world.commands,
      ...commandList.parse([launch]).map((c) => withDefaults(world, c)),
    ];
  }

  /** Acts as a user in a channel. A stranger to its server joins as a plain member. */
  as(user: User, channel: Channel): Seat {
    if (channel.server && !channel.server.members.has(user.id)) {
      this.addMember(channel.server, user);
    }
    return new Seat(this.#world, this.#interactions, user, channel);
  }

  /** What everyone sees, oldest first. */
  messages(channel: Channel): Message[] {
    return visibleMessages(channel);
  }

  /** The newest version of a message, unless it is deleted. */
  latest({ id, channelId }: Pick<Message, 'id' | 'channelId'>): Message | undefined {
    return this.#world.channels.get(channelId)?.messages.get(id);
  }

  /** An attachment, for as long as a message holds it. */
  file(id: string): Attachment | undefined {
    return this.#world.files.get(id);
  }

  /** Fires with the channel that changed, or with none after a request or gateway traffic. */
  onChange(listener: (channel: Channel | undefined) => void): () => void {
    this.#world.events.on('change', listener);
    return () => this.#world.events.off('change', listener);
  }

  onRequest(listener: (request: LoggedRequest) => void): () => void {
    this.#api.events.on('request', listener);
    return () => this.#api.events.off('request', listener);
  }

  /** Sets the one hook that may spoil each request; without an argument, removes it. */
  injectFaults(hook?: FaultHook): void {
    this.#api.faultHook = hook;
  }

  /** Refuses every request on the channel's routes. The returned function ends that early. */
  failChannel(channel: Channel, fault: ChannelFault): () => void {
    return this.#api.channelFaults.add(channel.id, fault);
  }

  /** Acts as a moderation bot that deletes each public post of ours, until it is stopped. */
  deleteBotPosts(channel: Channel, afterMs = 20): () => void {
    const world = this.#world;
    const listener = (place: Channel, { id, author }: Message): void => {
      if (place !== channel || author !== world.bot) return;
      setTimeout(deleteMessages, afterMs, world, channel, [id]).unref();
    };
    world.events.on('post', listener);
    return () => world.events.off('post', listener);
  }

  /** Resolves with the first truthy result, trying again after every change. */
  async waitFor<T>(check: () => T | false | null | undefined, timeoutMs = 30_000): Promise<T> {
    const signal = AbortSignal.timeout(timeoutMs);
    for (;;) {
      const result = check();
      if (result) return result;
      if (signal.aborted) throw new Error(`Waited ${timeoutMs} ms in vain for ${check}`);
      await once(this.#world.events, 'change', { signal }).catch(() => {});
    }
  }

  /** Resolves once every shard is connected and commands are registered. */
  async waitForBot(timeoutMs = 30_000): Promise<void> {
    await this.waitFor(
      () =>
        new Set(this.gateway.connectedShards).size >= this.settings.shards &&
        this.commands.some(({ type }) => type !== CommandType.EntryPoint),
      timeoutMs,
    );
  }

  async close(): Promise<void> {
    this.#interactions.stop();
    this.gateway.stop();
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }
}
