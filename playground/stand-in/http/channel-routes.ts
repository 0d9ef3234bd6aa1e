import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { compose } from '../compose.ts';
import { invalidField, parseOrRefuse, Refusal } from '../errors.ts';
import {
  blankMessage,
  deleteMessages,
  publishMessage,
  storeMessage,
  visibleMessages,
} from '../messages.ts';
import { type Channel, type Message, MessageType } from '../model.ts';
import { setArchived } from '../places.ts';
import { channelMessageBody, messageBody } from '../rules/message.ts';
import { snowflake } from '../rules/shared.ts';
import { compareIds } from '../snowflakes.ts';
import { wireChannel, wireMessage, wireUser } from '../wire.ts';
import type { World } from '../world.ts';
import { channelOf, checkConnect, checkMaySend, draftOf, may, need } from './access.ts';
import type { Call, Routes } from './route.ts';

const NONCE_LIFE_MS = 3 * 60_000;
const MAX_REACTIONS = 20;
// biome-ignore lint/complexity/useRegexLiterals: the compile target knows no v flag in a literal.
const EMOJI = new RegExp('^[\\p{RGI_Emoji}\\p{Extended_Pictographic}\\p{RI}]$', 'v');

const historyQuery = z
  .object({
    limit: z.coerce.number().int().min(1).max(100).default(50),
    before: snowflake.optional(),
    after: snowflake.optional(),
    around: snowflake.optional(),
  })
  .refine(
    ({ before, after, around }) => [before, after, around].filter(Boolean).length <= 1,
    'Only one of before, after and around may be given',
  );

export function channelRoutes(world: World): Routes {
  const sentByNonce = new LRUCache<string, { channel: Channel; message: Message }>({ max: 10_000 });

  function send(call: Call): object {
    const channel = channelOf(world, call);
    checkMaySend(world, channel);
    const body = parseOrRefuse(channelMessageBody, call.body);
    const nonce = body.nonce ?? undefined;
    const earlier = body.enforce_nonce && nonce !== undefined && sentByNonce.get(String(nonce));
    if (earlier && world.settings.now() - earlier.message.createdAt < NONCE_LIFE_MS) {
      if (!earlier.channel.messages.has(earlier.message.id)) throw new Refusal('unknownMessage');
      return wireMessage(world, earlier.channel, earlier.message);
    }
    const target = replyTarget(channel, body.message_reference);
    const blank = {
      ...blankMessage(world, channel, world.bot),
      ...(target && { type: MessageType.Reply, replyToId: target.id }),
      nonce,
    };
    const message = compose(world, channel, blank, draftOf(channel, body, call));
    setArchived(world, channel, false);
    if (nonce !== undefined) sentByNonce.set(String(nonce), { channel, message });
    return wireMessage(world, channel, publishMessage(world, channel, message));
  }

  function react(call: Call, add: boolean): void {
    const channel = channelOf(world, call);
    const message = messageOf(channel, call);
    const emoji = call.param('emoji_name');
    if (!EMOJI.test(emoji)) throw new Refusal('unknownEmoji');
    if (channel.archived) throw new Refusal('archivedThread');
    if (add === message.reactions.includes(emoji)) return;
    if (add) need(channel, 'AddReactions', 'ReadMessageHistory');
    if (add && message.author.blocksBot) throw new Refusal('reactionBlocked');
    const reactions = add
      ? [...message.reactions, emoji]
      : message.reactions.filter((r) => r !== emoji);
    if (reactions.length > MAX_REACTIONS) throw new Refusal('tooManyReactions');
    storeMessage(world, channel, { ...message, reactions });
  }

  return {
    '/channels/{channel_id}': { GET: (call) => wireChannel(world, channelOf(world, call)) },
    '/channels/{channel_id}/messages': {
      POST: send,
      GET(call) {
        const channel = channelOf(world, call);
        const query = parseOrRefuse(historyQuery, call.query);
        checkConnect(channel);
        if (!may(channel, 'ReadMessageHistory')) return [];
        return page(visibleMessages(channel), query)
          .reverse()
          .map((message) => wireMessage(world, channel, message));
      },
    },
    '/channels/{channel_id}/messages/{message_id}': {
      GET(call) {
        const channel = channelOf(world, call);
        checkConnect(channel);
        if (!may(channel, 'ReadMessageHistory')) throw new Refusal('missingAccess');
        return wireMessage(world, channel, messageOf(channel, call));
      },
      PATCH(call) {
        const channel = channelOf(world, call);
        const old = messageOf(channel, call);
        if (old.author !== world.bot) throw new Refusal('notTheAuthor');
        if (channel.archived) throw new Refusal('archivedThread');
        if (channel.locked) throw new Refusal('lockedThread');
        const draft = draftOf(channel, parseOrRefuse(messageBody, call.body), call);
        const message = publishMessage(world, channel, compose(world, channel, old, draft));
        return wireMessage(world, channel, message);
      },
      DELETE(call) {
        const channel = channelOf(world, call);
        const { id, author } = messageOf(channel, call);
        if (author !== world.bot) need(channel, 'ManageMessages');
        deleteMessages(world, channel, [id]);
      },
    },
    '/channels/{channel_id}/messages/{message_id}/reactions/{emoji_name}': {
      GET(call) {
        const { reactions } = messageOf(channelOf(world, call), call);
        return reactions.includes(call.param('emoji_name')) ? [wireUser(world.bot)] : [];
      },
    },
    '/channels/{channel_id}/messages/{message_id}/reactions/{emoji_name}/@me': {
      PUT: (call) => react(call, true),
      DELETE: (call) => react(call, false),
    },
  };
}

function messageOf(channel: Channel, { param }: Call): Message {
  const message = channel.messages.get(param('message_id'));
  if (!message || message.onlyFor) throw new Refusal('unknownMessage');
  return message;
}

function replyTarget(
  channel: Channel,
  reference: z.infer<typeof channelMessageBody>['message_reference'],
): Message | undefined {
  if (!reference) return undefined;
  if (!may(channel, 'ReadMessageHistory')) throw new Refusal('replyNeedsHistory');
  const target = channel.messages.get(reference.message_id);
  if (target && !target.onlyFor) return target;
  if (reference.fail_if_not_exists === false) return undefined;
  throw invalidField(['message_reference'], 'Unknown message');
}

function page(
  all: Message[],
  { limit, before, after, around }: z.infer<typeof historyQuery>,
): Message[] {
  if (after) return all.filter(({ id }) => compareIds(id, after) > 0).slice(0, limit);
  if (!around) return all.filter(({ id }) => !before || compareIds(id, before) < 0).slice(-limit);
  const older = all.filter(({ id }) => compareIds(id, around) < 0).length;
  return all.slice(Math.max(0, older - Math.floor(limit / 2)), older + Math.ceil(limit / 2));
}
