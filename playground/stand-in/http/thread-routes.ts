import { z } from 'zod';
import { compose } from '../compose.ts';
import { parseOrRefuse, Refusal } from '../errors.ts';
import { blankMessage, publishMessage } from '../messages.ts';
import { openChannel } from '../places.ts';
import { channelMessageBody } from '../rules/message.ts';
import { text } from '../rules/shared.ts';
import { timeOf } from '../snowflakes.ts';
import { wireChannel, wireMessage } from '../wire.ts';
import type { World } from '../world.ts';
import { channelOf, draftOf, may, need } from './access.ts';
import type { Routes } from './route.ts';

const postBody = z.object({ name: text(1, 100), message: channelMessageBody });

const archiveQuery = z.object({
  limit: z.coerce.number().int().min(2).max(100).default(50),
  before: z.iso.datetime({ offset: true }).transform(Date.parse).default(Infinity),
});

export function threadRoutes(world: World): Routes {
  return {
    '/channels/{channel_id}/threads': {
      POST(call) {
        const forum = channelOf(world, call);
        // A thread in a text channel takes Create Public Threads, which the bot does not have.
        if (forum.kind !== 'forum') throw new Refusal('missingPermissions');
        need(forum, 'SendMessages');
        const { name, message: body } = parseOrRefuse(postBody, call.body);
        const blank = blankMessage(world, forum, world.bot);
        const composed = compose(world, forum, blank, draftOf(forum, body, call));
        // A post and its first message share an id.
        const post = openChannel(
          world,
          { kind: 'thread', name, server: forum.server, parent: forum },
          blank.id,
        );
        const message = publishMessage(world, post, { ...composed, channelId: post.id });
        return { ...wireChannel(world, post), message: wireMessage(world, post, message) };
      },
    },
    '/channels/{channel_id}/thread-members/{user_id}': {
      GET(call) {
        const { id, kind, members = [] } = channelOf(world, call);
        if (kind !== 'thread') throw new Refusal('wrongChannelType');
        const user = [...members].find((each) => each.id === call.param('user_id'));
        if (!user) throw new Refusal('unknownMember');
        return {
          id,
          user_id: user.id,
          join_timestamp: new Date(timeOf(id)).toISOString(),
          flags: 0,
        };
      },
    },
    '/channels/{channel_id}/threads/archived/public': {
      GET(call) {
        const parent = channelOf(world, call);
        if (parent.kind !== 'text' && parent.kind !== 'forum')
          throw new Refusal('wrongChannelType');
        if (!may(parent, 'ReadMessageHistory')) throw new Refusal('missingAccess');
        const { limit, before } = parseOrRefuse(archiveQuery, call.query);
        const threads = [...(parent.server?.channels ?? [])]
          .filter((c) => c.parent === parent && !c.members && c.archived && timeOf(c.id) < before)
          .reverse();
        return {
          threads: threads.slice(0, limit).map((thread) => wireChannel(world, thread)),
          members: [],
          has_more: threads.length > limit,
        };
      },
    },
  };
}
