import { MessageFlag } from './flags.ts';
import {
  type Attachment,
  type Channel,
  LONG_AGO,
  type Member,
  type Message,
  type Server,
  type ServerRole,
  type User,
} from './model.ts';
import { bitsOf, botPermissions, permissionsOf, ROLE_PERMISSIONS } from './permissions.ts';
import { timeOf } from './snowflakes.ts';
import type { World } from './world.ts';

const CHANNEL_TYPES = { text: 0, dm: 1, voice: 2, group: 3, thread: 11, forum: 15 } as const;

const PRIVATE_THREAD = 12;

export function typeOf({ kind, members }: Channel): number {
  return members ? PRIVATE_THREAD : CHANNEL_TYPES[kind];
}

const HIDDEN_CHANNEL = { name: '___hidden___', flags: 1 << 17 };
const ABSENT_OWNER_ID = '1000000000000000002';
const MESSAGE_CONTENT_FLAG = 1 << 19;

const iso = (time: number): string => new Date(time).toISOString();

export function wireUser({ id, username, name, bot, avatar }: User): object {
  return { id, username, global_name: bot ? null : name, discriminator: '0', avatar, bot };
}

export function wireApplication({ bot, settings }: World): object {
  const flags = settings.messageContent ? MESSAGE_CONTENT_FLAG : 0;
  const installs = (scopes: readonly string[]): object => ({
    oauth2_install_params: {
      scopes,
      permissions: scopes.includes('bot') ? String(ROLE_PERMISSIONS.bot) : '0',
    },
  });
  return {
    id: bot.id,
    name: bot.name,
    description: '',
    icon: null,
    bot: wireUser(bot),
    bot_public: settings.publicBot,
    bot_require_code_grant: settings.codeGrant,
    flags,
    interactions_endpoint_url: settings.interactionsEndpointUrl,
    integration_types_config: {
      0: installs(settings.installScopes),
      ...(settings.userInstall && { 1: installs(['applications.commands']) }),
    },
  };
}

/** A member as it appears beside its user, in a message or in `resolved`. */
export function wirePartialMember({ nick, roles, avatar, joinedAt }: Member): object {
  return {
    nick,
    avatar,
    roles: [...roles].map(({ id }) => id),
    joined_at: iso(joinedAt),
    flags: 0,
  };
}

export function wireMember(member: Member): object {
  return { ...wirePartialMember(member), user: wireUser(member.user) };
}

export function wireRole({ bot }: World, role: ServerRole): object {
  const tags = role.name === 'bot' ? { bot_id: bot.id } : undefined;
  return { ...role, permissions: String(role.permissions), tags };
}

export function wireChannel(world: World, channel: Channel): object {
  const open = wireOpenChannel(world, channel);
  if (channel.parent || botPermissions(channel) !== 0n) return open;
  const everyone = {
    id: channel.server?.id,
    type: 0,
    allow: '0',
    deny: String(bitsOf('ViewChannel')),
  };
  return { ...open, ...HIDDEN_CHANNEL, permission_overwrites: [everyone] };
}

/** A channel inside an interaction, which comes with what the user may do there. */
export function wirePickedChannel(world: World, channel: Channel, user: User): object {
  const member = channel.server?.members.get(user.id);
  const permissions = member && String(permissionsOf(member));
  return { ...wireOpenChannel(world, channel), permissions };
}

function wireOpenChannel(world: World, channel: Channel): object {
  const { id, name, server, parent, archived, locked, deniedToBot } = channel;
  const type = typeOf(channel);
  if (!server) return { id, type, recipients: channel.recipients.map(wireUser) };
  const common = {
    id,
    type,
    name,
    flags: 0,
    guild_id: server.id,
    parent_id: parent?.id ?? null,
    last_message_id: channel.lastMessageId ?? null,
  };
  if (parent) {
    const times = { auto_archive_duration: 1440, archive_timestamp: iso(timeOf(id)) };
    return { ...common, thread_metadata: { archived, locked, ...times } };
  }
  const overwrite = { id: world.bot.id, type: 1, allow: '0', deny: String(deniedToBot) };
  const ofRoles = [...channel.allowedToRoles].map(([role, bits]) => ({
    id: role.id,
    type: 0,
    allow: String(bits),
    deny: '0',
  }));
  const position = [...server.channels].indexOf(channel);
  return {
    ...common,
    position,
    permission_overwrites: [...(deniedToBot ? [overwrite] : []), ...ofRoles],
  };
}

export function wireServer(world: World, server: Server): object {
  const channels = [...server.channels];
  const bot = server.members.get(world.bot.id);
  return {
    id: server.id,
    name: server.name,
    owner_id: ABSENT_OWNER_ID,
    unavailable: false,
    preferred_locale: server.locale,
    joined_at: iso(bot?.joinedAt ?? LONG_AGO),
    system_channel_id: server.systemChannel?.id ?? null,
    system_channel_flags: 0,
    member_count: server.members.size,
    features: [],
    mfa_level: Number(server.demandsTwoFactor),
    roles: [...server.roles.values()].map((role) => wireRole(world, role)),
    channels: channels.filter((c) => !c.parent).map((c) => wireChannel(world, c)),
    threads: activeThreads(server).map((c) => wireChannel(world, c)),
    // Without the Presences intent Discord lists no other member.
    members: bot ? [wireMember(bot)] : [],
  };
}

export function activeThreads({ channels }: Server): Channel[] {
  return [...channels].filter((c) => c.parent && !c.archived && botPermissions(c) !== 0n);
}

export function wireAttachment({ id, name, size, url, contentType, alt }: Attachment): object {
  return {
    id,
    filename: name,
    size,
    url,
    proxy_url: url,
    content_type: contentType,
    description: alt,
  };
}

function readableWithoutIntent({ bot }: World, channel: Channel, message: Message): boolean {
  if (!channel.server || message.author === bot) return true;
  if (!message.pings.includes(bot.id)) return false;
  const answersInteraction = channel.messages.get(message.replyToId ?? '')?.interaction;
  return !answersInteraction || message.content.includes(`${bot.id}>`);
}

function wireMessageAlone(world: World, channel: Channel, message: Message, full: boolean): object {
  const { interaction, editedAt, replyToId, pings } = message;
  const readable = full || readableWithoutIntent(world, channel, message);
  return {
    id: message.id,
    channel_id: channel.id,
    type: message.type,
    author: wireUser(message.author),
    content: readable ? message.content : '',
    embeds: readable ? message.embeds.map((embed) => ({ type: 'rich', ...embed })) : [],
    components: readable ? message.components : [],
    attachments: readable ? message.attachments.map(wireAttachment) : [],
    reactions: message.reactions.map((name) => ({ emoji: { id: null, name }, count: 1, me: true })),
    mentions: pings.flatMap((id) => world.users.get(id) ?? []).map(wireUser),
    mention_roles: pings.filter((ping) => ping.startsWith('&')).map((ping) => ping.slice(1)),
    mention_everyone: pings.includes('everyone'),
    flags: message.flags | (message.loading ? MessageFlag.Loading : 0),
    timestamp: iso(message.createdAt),
    edited_timestamp: editedAt ? iso(editedAt) : null,
    pinned: false,
    tts: false,
    nonce: message.nonce,
    ...(replyToId && {
      message_reference: {
        type: 0,
        message_id: replyToId,
        channel_id: channel.id,
        guild_id: channel.server?.id,
      },
    }),
    ...(interaction && {
      webhook_id: message.author.id,
      application_id: message.author.id,
      interaction_metadata: {
        id: interaction.id,
        type: interaction.type,
        user: wireUser(interaction.user),
        authorizing_integration_owners: wireOwners(world, channel, interaction.user),
      },
    }),
  };
}

/** `full` says whether the reader has the Message Content intent. */
export function wireMessage(
  world: World,
  channel: Channel,
  message: Message,
  full = world.settings.messageContent,
): object {
  const wired = wireMessageAlone(world, channel, message, full);
  if (!message.replyToId) return wired;
  const target = channel.messages.get(message.replyToId);
  return {
    ...wired,
    referenced_message: target ? wireMessageAlone(world, channel, target, full) : null,
  };
}

export function wireOwners(world: World, channel: Channel, user: User): object {
  return world.isInstalledIn(channel) ? { 0: channel.server?.id ?? '0' } : { 1: user.id };
}
