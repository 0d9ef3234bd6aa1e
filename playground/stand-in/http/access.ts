import type { Draft } from '../compose.ts';
import { Refusal } from '../errors.ts';
import { PING_ALL } from '../messages.ts';
import type { Channel, User } from '../model.ts';
import { allows, botPermissions, type Permission } from '../permissions.ts';
import type { MessageBody } from '../rules/message.ts';
import type { World } from '../world.ts';
import type { Call } from './route.ts';

export function may(channel: Channel, permission: Permission): boolean {
  return allows(botPermissions(channel), permission);
}

export function need(channel: Channel, ...permissions: Permission[]): void {
  if (!permissions.every((name) => may(channel, name))) throw new Refusal('missingPermissions');
}

export function channelOf(world: World, { param }: Call): Channel {
  const channel = world.channels.get(param('channel_id'));
  if (!channel) throw new Refusal('unknownChannel');
  if (!world.hasBot(channel) || !may(channel, 'ViewChannel')) throw new Refusal('missingAccess');
  if (channel.server?.available === false) throw new Refusal('unavailable');
  return channel;
}

export function checkConnect(channel: Channel): void {
  if (channel.kind === 'voice' && !may(channel, 'Connect')) throw new Refusal('missingAccess');
}

export function checkMaySend(world: World, channel: Channel): void {
  if (channel.kind === 'forum') throw new Refusal('notATextChannel');
  need(channel, channel.parent ? 'SendMessagesInThreads' : 'SendMessages');
  if (channel.locked) throw new Refusal('lockedThread');
  for (const user of channel.recipients) {
    if (!user.acceptsDms || user.blocksBot) throw new Refusal('dmsRefused');
    if (world.settings.quarantined) throw new Refusal('quarantined');
    const isStranger = channel.messages.size === 0 && !sharesServer(world, user);
    if (isStranger) throw new Refusal('noMutualServer');
  }
}

export function draftOf(channel: Channel, body: MessageBody, { uploads }: Call): Draft {
  if (body.embeds?.length) need(channel, 'EmbedLinks');
  if (uploads.size > 0) need(channel, 'AttachFiles');
  return { body, uploads, defaultMentions: PING_ALL };
}

function sharesServer({ servers, bot }: World, user: User): boolean {
  return [...servers.values()].some(({ members }) => members.has(bot.id) && members.has(user.id));
}
