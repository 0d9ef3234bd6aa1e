import type { Component } from './rules/components.ts';
import type { Embed } from './rules/message.ts';

export interface User {
  readonly id: string;
  /** The display name, `global_name` on the wire. */
  readonly name: string;
  readonly username: string;
  locale: string;
  readonly bot: boolean;
  /** A hash. */
  avatar: string | null;
  acceptsDms: boolean;
  /** The bot can then neither write to them nor react to their messages. */
  blocksBot: boolean;
}

export type Role = 'guest' | 'member' | 'moderator' | 'manager' | 'admin';

export interface ServerRole {
  readonly id: string;
  readonly name: string;
  permissions: bigint;
  position: number;
  /** Whether it belongs to a bot or another integration, so that nobody can give it. */
  readonly managed: boolean;
}

export interface Member {
  readonly user: User;
  readonly nick: string | null;
  readonly role: Role | 'bot';
  /** The server's role of that name, and any that were given besides. */
  readonly roles: Set<ServerRole>;
  /** The hash of an avatar for this server alone. */
  avatar: string | null;
  readonly joinedAt: number;
}

export interface Server {
  readonly id: string;
  readonly name: string;
  locale: string;
  readonly members: Map<string, Member>;
  readonly channels: Set<Channel>;
  readonly roles: Map<string, ServerRole>;
  /** Whether it demands two-factor login of moderators, which the bot's owner does not have. */
  demandsTwoFactor: boolean;
  available: boolean;
  /** Whether it installed the app's commands, which it can do without adding the bot. */
  hasCommands: boolean;
  systemChannel?: Channel;
}

export interface Channel {
  readonly id: string;
  readonly kind: 'text' | 'voice' | 'forum' | 'thread' | 'dm' | 'group';
  readonly name: string;
  readonly server?: Server;
  readonly parent?: Channel;
  readonly recipients: readonly User[];
  readonly messages: Map<string, Message>;
  /** It stays when that message is deleted. */
  lastMessageId?: string;
  deniedToBot: bigint;
  /** Overwrites that the bot can see. They change nobody's permissions here. */
  readonly allowedToRoles: Map<ServerRole, bigint>;
  /** Who is in a private thread. Other channels have none. */
  readonly members?: Set<User>;
  archived: boolean;
  locked: boolean;
}

export interface Upload {
  readonly name: string;
  readonly data: Buffer;
}

export interface Attachment extends Upload {
  readonly id: string;
  readonly url: string;
  readonly size: number;
  readonly contentType: string;
  readonly alt: string | undefined;
}

/** A snapshot: an edit puts a new object in the channel. */
export interface Message {
  readonly id: string;
  readonly channelId: string;
  readonly type: number;
  readonly author: User;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Component[];
  readonly attachments: readonly Attachment[];
  /** The emoji that the bot reacted with. */
  readonly reactions: readonly string[];
  /** User ids, `&` plus a role id, and `everyone`. */
  readonly pings: readonly string[];
  readonly flags: number;
  readonly createdAt: number;
  readonly editedAt?: number;
  readonly replyToId?: string;
  readonly nonce?: string | number;
  /** The id of the only user who sees an ephemeral message. */
  readonly onlyFor?: string;
  /** True while a deferred reply shows "thinking". */
  readonly loading?: boolean;
  readonly interaction?: { id: string; type: number; user: User; command?: string };
}

export const MessageType = { Default: 0, Reply: 19, SlashReply: 20, MenuReply: 23 } as const;

export const Intent = {
  Guilds: 1 << 0,
  GuildMembers: 1 << 1,
  GuildPresences: 1 << 8,
  GuildMessages: 1 << 9,
  DirectMessages: 1 << 12,
  MessageContent: 1 << 15,
} as const;

export const InteractionType = { Command: 2, Component: 3, Autocomplete: 4, Form: 5 } as const;

export const BOT_ID = '1000000000000000001';

export const LONG_AGO = Date.UTC(2020, 0, 1);

export const MAX_FILE_BYTES = 10 * 1024 * 1024;
