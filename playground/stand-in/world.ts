import { EventEmitter } from 'node:events';
import { Avatars } from './avatars.ts';
import { FormMemory } from './form-memory.ts';
import {
  type Attachment,
  BOT_ID,
  type Channel,
  type Message,
  type Server,
  type User,
} from './model.ts';
import type { Command } from './rules/commands.ts';
import { Snowflakes } from './snowflakes.ts';

export interface Settings {
  token: string;
  botName: string;
  /** Whether the Message Content intent is switched on in the portal. */
  messageContent: boolean;
  /** The scopes of the portal's install link for servers. */
  installScopes: readonly string[];
  /** Whether the portal lets users install the app for themselves. */
  userInstall: boolean;
  /** The portal's switches Public Bot and Requires OAuth2 Code Grant. */
  publicBot: boolean;
  codeGrant: boolean;
  /** While one is set, no interaction comes over the gateway. */
  interactionsEndpointUrl: string | null;
  /** The clock of ids, timestamps, nonces, token deadlines and the daily login count. */
  now: () => number;
  shards: number;
  maxConcurrency: number;
  /** Logins left today, out of 1,000. */
  loginsLeft: number;
  rateLimits: boolean;
  /** Opening more DMs than this in a minute of the clock gets 40003. */
  dmsOpenedAMinute: number;
  /** Whether Discord takes the bot for a spammer, and answers 20026 when it starts a DM. */
  quarantined: boolean;
  /** How fast each request's files arrive. */
  uploadBytesPerSecond: number;
  logRequests: boolean;
  /** When false, the bot's uploads keep their name, size and alt text but lose their bytes. */
  keepFiles: boolean;
  acknowledgeWithinMs: number;
  /** How long an interaction's promise waits for a deferred answer, in real time. */
  answerWithinMs: number;
  port: number;
}

export interface GatewayEvent {
  readonly name: string;
  readonly server: Server | undefined;
  /** The intent that a session needs to get this event. */
  readonly intent?: number;
  readonly data: (hasContentIntent: boolean) => object;
}

/** Everything that exists, shared by the HTTP API, the gateway and the people who act on it. */
export class World {
  readonly settings: Settings;
  /** The scheme, host and port of the stand-in. */
  readonly origin: string;
  readonly bot: User;
  readonly ids = new Snowflakes();
  readonly users = new Map<string, User>();
  readonly servers = new Map<string, Server>();
  readonly channels = new Map<string, Channel>();
  readonly files = new Map<string, Attachment>();
  readonly avatars = new Avatars();
  readonly formMemory = new FormMemory();
  readonly #dms = new Map<User, Channel>();
  readonly events = new EventEmitter<{
    dispatch: [GatewayEvent];
    post: [channel: Channel, message: Message];
    change: [channel: Channel | undefined];
  }>().setMaxListeners(0);
  commands: readonly Command[] = [];

  constructor(settings: Settings, origin: string) {
    this.settings = settings;
    this.origin = origin;
    const name = settings.botName;
    this.bot = {
      id: BOT_ID,
      name,
      username: name,
      locale: 'en-US',
      bot: true,
      avatar: null,
      acceptsDms: false,
      blocksBot: false,
    };
    this.users.set(this.bot.id, this.bot);
  }

  nextId(): string {
    return this.ids.next(this.settings.now());
  }

  addChannel(
    details: Pick<Channel, 'kind' | 'name' | 'server' | 'parent'> &
      Partial<Pick<Channel, 'recipients' | 'members'>>,
    id = this.nextId(),
  ): Channel {
    const blank = {
      recipients: [],
      messages: new Map(),
      deniedToBot: 0n,
      allowedToRoles: new Map(),
      archived: false,
      locked: false,
    };
    const channel: Channel = { ...blank, ...details, id };
    this.channels.set(id, channel);
    channel.server?.channels.add(channel);
    return channel;
  }

  dmWith(user: User): Channel {
    const channel =
      this.#dms.get(user) ?? this.addChannel({ kind: 'dm', name: user.name, recipients: [user] });
    this.#dms.set(user, channel);
    return channel;
  }

  /** False where the app is present only through a user's own installation. */
  isInstalledIn({ server, kind }: Channel): boolean {
    return server ? server.hasCommands : kind === 'dm';
  }

  hasBot({ server, kind }: Channel): boolean {
    return server ? server.members.has(this.bot.id) : kind === 'dm';
  }

  dispatch(event: GatewayEvent): void {
    this.events.emit('dispatch', event);
  }

  changed(channel?: Channel): void {
    this.events.emit('change', channel);
  }
}
