import { z } from 'zod';
import { parseOrRefuse, Refusal } from '../errors.ts';
import type { Member, Server } from '../model.ts';
import { allows, permissionsOf } from '../permissions.ts';
import { outranks } from '../roles.ts';
import { text } from '../rules/shared.ts';
import { activeThreads, wireChannel, wireMember, wireRole, wireServer } from '../wire.ts';
import type { World } from '../world.ts';
import { may } from './access.ts';
import type { Call, Routes } from './route.ts';

const searchQuery = z.object({
  query: text(1, 100),
  limit: z.coerce.number().int().min(1).max(1000).default(1),
});

export function serverRoutes(world: World): Routes {
  function serverOf({ param }: Call): Server {
    const server = world.servers.get(param('guild_id'));
    if (!server?.members.has(world.bot.id)) throw new Refusal('unknownServer');
    if (!server.available) throw new Refusal('unavailable');
    return server;
  }

  function memberOf(call: Call): Member {
    const member = serverOf(call).members.get(call.param('user_id'));
    if (!member) throw new Refusal('unknownMember');
    return member;
  }

  /** Only the role has to be below the bot's highest. The member may stand above it. */
  function changeRoles(call: Call, change: 'add' | 'delete'): void {
    const server = serverOf(call);
    const bot = server.members.get(world.bot.id);
    if (!bot || !allows(permissionsOf(bot), 'ManageRoles')) throw new Refusal('missingPermissions');
    if (server.demandsTwoFactor) throw new Refusal('twoFactorRequired');
    const member = memberOf(call);
    const role = server.roles.get(call.param('role_id'));
    if (!role) throw new Refusal('unknownRole');
    if (role.id === server.id) throw new Refusal('invalidRole');
    if (role.managed || !outranks(bot, role)) throw new Refusal('missingPermissions');
    member.roles[change](role);
    for (const channel of server.channels) world.changed(channel);
  }

  return {
    '/guilds/{guild_id}': {
      GET: (call) => ({
        ...wireServer(world, serverOf(call)),
        channels: undefined,
        threads: undefined,
        members: undefined,
      }),
    },
    '/guilds/{guild_id}/channels': {
      GET: (call) =>
        [...serverOf(call).channels]
          .filter((channel) => !channel.parent && may(channel, 'ViewChannel'))
          .map((channel) => wireChannel(world, channel)),
    },
    '/guilds/{guild_id}/threads/active': {
      GET: (call) => ({
        threads: activeThreads(serverOf(call))
          .reverse()
          .map((thread) => wireChannel(world, thread)),
        members: [],
      }),
    },
    '/guilds/{guild_id}/members/search': {
      GET(call) {
        const server = serverOf(call);
        const { query, limit } = parseOrRefuse(searchQuery, call.query);
        const fits = (name: string | null): boolean | undefined =>
          name?.toLowerCase().startsWith(query.toLowerCase());
        return [...server.members.values()]
          .filter(({ user, nick }) => [user.username, nick].some(fits))
          .slice(0, limit)
          .map((member) => wireMember(member));
      },
    },
    '/guilds/{guild_id}/members/{user_id}': { GET: (call) => wireMember(memberOf(call)) },
    '/guilds/{guild_id}/members/{user_id}/roles/{role_id}': {
      PUT: (call) => changeRoles(call, 'add'),
      DELETE: (call) => changeRoles(call, 'delete'),
    },
    '/guilds/{guild_id}/roles': {
      GET: (call) => [...serverOf(call).roles.values()].map((role) => wireRole(world, role)),
    },
  };
}
