import { z } from 'zod';
import { parseOrRefuse, Refusal } from '../errors.ts';
import { snowflake } from '../rules/shared.ts';
import { wireChannel, wireUser } from '../wire.ts';
import type { World } from '../world.ts';
import { DmLimit } from './dm-limit.ts';
import type { Routes } from './route.ts';

const dmBody = z.object({ recipient_id: snowflake });

export function userRoutes(world: World): Routes {
  const dmLimit = new DmLimit(world.settings);
  return {
    '/users/@me': { GET: () => wireUser(world.bot) },
    '/users/@me/channels': {
      // Opening succeeds even for a user who refuses DMs. Only sending fails.
      POST({ body }) {
        const user = world.users.get(parseOrRefuse(dmBody, body).recipient_id);
        if (!user || user.bot) throw new Refusal('invalidRecipient');
        dmLimit.countOpening();
        return wireChannel(world, world.dmWith(user));
      },
    },
    '/users/{user_id}': {
      GET({ param }) {
        const user = world.users.get(param('user_id'));
        if (!user) throw new Refusal('unknownUser');
        return wireUser(user);
      },
    },
  };
}
