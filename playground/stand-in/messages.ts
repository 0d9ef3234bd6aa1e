import { type Channel, Intent, type Message, MessageType, type User } from './model.ts';
import { botPermissions } from './permissions.ts';
import type { AllowedMentions } from './rules/message.ts';
import { compareIds } from './snowflakes.ts';
import { typeOf, wireMessage, wirePartialMember } from './wire.ts';
import type { GatewayEvent, World } from './world.ts';

export const PING_ALL: AllowedMentions = {
  parse: ['users', 'roles', 'everyone'],
  replied_user: true,
};

export function blankMessage(world: World, channel: Channel, author: User): Message {
  return {
    id: world.nextId(),
    channelId: channel.id,
    type: MessageType.Default,
    author,
    content: '',
    embeds: [],
    components: [],
    attachments: [],
    reactions: [],
    pings: [],
    flags: 0,
    createdAt: world.settings.now(),
  };
}

export function pingsOf(content: string, allowed: AllowedMentions, repliedTo?: User): string[] {
  const mentioned = (kind: 'users' | 'roles', pattern: RegExp): string[] =>
    [...content.matchAll(pattern)]
      .map(([, id = '']) => id)
      .filter((id) => allowed.parse?.includes(kind) || allowed[kind]?.includes(id));
  const everyone = allowed.parse?.includes('everyone') && /@(everyone|here)/.test(content);
  return [
    ...new Set([
      ...mentioned('users', /<@!?(\d+)>/g),
      ...mentioned('roles', /<@&(\d+)>/g).map((id) => `&${id}`),
      ...(everyone ? ['everyone'] : []),
      ...(repliedTo && allowed.replied_user ? [repliedTo.id] : []),
    ]),
  ];
}

/** Oldest first. Without a viewer, only what everyone sees. */
export function visibleMessages(channel: Channel, viewer?: User): Message[] {
  return [...channel.messages.values()]
    .filter(({ onlyFor }) => onlyFor === undefined || onlyFor === viewer?.id)
    .sort((a, b) => compareIds(a.id, b.id));
}

/** Stores a new or changed message without a word to the bot. */
export function storeMessage(world: World, channel: Channel, message: Message): Message {
  forgetFiles(world, channel.messages.get(message.id));
  for (const file of message.attachments) world.files.set(file.id, file);
  channel.messages.set(message.id, message);
  if (!message.onlyFor && compareIds(message.id, channel.lastMessageId ?? '0') > 0) {
    channel.lastMessageId = message.id;
  }
  world.changed(channel);
  return message;
}

export function publishMessage(world: World, channel: Channel, message: Message): Message {
  const name = channel.messages.has(message.id) ? 'MESSAGE_UPDATE' : 'MESSAGE_CREATE';
  storeMessage(world, channel, message);
  if (message.onlyFor) return message;
  if (name === 'MESSAGE_CREATE') world.events.emit('post', channel, message);
  const { server } = channel;
  const member = server?.members.get(message.author.id);
  tellBot(world, channel, name, (hasContentIntent) => ({
    ...wireMessage(world, channel, message, hasContentIntent),
    guild_id: server?.id,
    channel_type: typeOf(channel),
    member: server && member && wirePartialMember(member),
  }));
  return message;
}

/** Several at once make one bulk event. */
export function deleteMessages(world: World, channel: Channel, ids: readonly string[]): void {
  const found = ids.flatMap((id) => channel.messages.get(id) ?? []);
  for (const message of found) {
    forgetFiles(world, message);
    channel.messages.delete(message.id);
  }
  world.changed(channel);
  const told = found.filter(({ onlyFor }) => !onlyFor).map(({ id }) => id);
  const place = { channel_id: channel.id, guild_id: channel.server?.id };
  if (told.length === 1) {
    tellBot(world, channel, 'MESSAGE_DELETE', () => ({ ...place, id: told[0] }));
  }
  if (told.length > 1) {
    tellBot(world, channel, 'MESSAGE_DELETE_BULK', () => ({ ...place, ids: told }));
  }
}

function forgetFiles(world: World, message: Message | undefined): void {
  for (const { id } of message?.attachments ?? []) world.files.delete(id);
}

function tellBot(world: World, channel: Channel, name: string, data: GatewayEvent['data']): void {
  const { server } = channel;
  if (!world.hasBot(channel) || botPermissions(channel) === 0n || server?.available === false) {
    return;
  }
  world.dispatch({
    name,
    server,
    data,
    intent: server ? Intent.GuildMessages : Intent.DirectMessages,
  });
}
