import type { Channel, User } from './model.ts';
import { permissionsOf } from './permissions.ts';
import { typeOf, wirePartialMember, wirePickedChannel, wireRole, wireUser } from './wire.ts';
import type { World } from './world.ts';

// The users, roles and channels that an option or a select offers, and how a choice reaches the bot.

export interface Typist {
  readonly world: World;
  readonly user: User;
  readonly channel: Channel;
}

export type Resolved = Partial<
  Record<'users' | 'members' | 'roles' | 'channels' | 'attachments', Record<string, object>>
>;

export type Pickable = 'user' | 'role' | 'channel';

export function choicesOfKind(
  kind: Pickable,
  { server, recipients }: Channel,
  channelTypes?: readonly number[] | null,
): { value: string; label: string }[] {
  switch (kind) {
    case 'user': {
      const users = server ? [...server.members.values()].map(({ user }) => user) : recipients;
      return users.map(({ id, name }) => ({ value: id, label: `@${name}` }));
    }
    case 'role':
      return [...(server?.roles.values() ?? [])]
        .sort((a, b) => b.position - a.position)
        .map(({ id, name }) => ({ value: id, label: name.replace(/^@?/, '@') }));
    case 'channel':
      return [...(server?.channels ?? [])]
        .filter((each) => !channelTypes?.length || channelTypes.includes(typeOf(each)))
        .map(({ id, name }) => ({ value: id, label: `#${name}` }));
  }
}

/** Says whether there is such a thing here. */
export function addResolved(
  { world, user: typist, channel: { server } }: Typist,
  kind: Pickable,
  id: string,
  resolved: Resolved,
): boolean {
  const add = (list: keyof Resolved, wired: object): true => {
    resolved[list] = { ...resolved[list], [id]: wired };
    return true;
  };
  switch (kind) {
    case 'user': {
      const [user, member] = [world.users.get(id), server?.members.get(id)];
      if (member) {
        add('members', {
          ...wirePartialMember(member),
          permissions: String(permissionsOf(member)),
        });
      }
      return user !== undefined && add('users', wireUser(user));
    }
    case 'role': {
      const role = server?.roles.get(id);
      return role !== undefined && add('roles', wireRole(world, role));
    }
    case 'channel': {
      const channel = world.channels.get(id);
      if (!channel || channel.server !== server) return false;
      return add('channels', wirePickedChannel(world, channel, typist));
    }
  }
}

/** Discord leaves the field out when nothing was picked. */
export function unlessEmpty(resolved: Resolved): Resolved | undefined {
  return Object.keys(resolved).length > 0 ? resolved : undefined;
}
