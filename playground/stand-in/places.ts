import type { AvatarOptions } from './avatars.ts';
import { deleteMessages } from './messages.ts';
import {
  type Channel,
  Intent,
  LONG_AGO,
  type Role,
  type Server,
  type ServerRole,
  type User,
} from './model.ts';
import { bitsOf, type Permission, ROLE_PERMISSIONS } from './permissions.ts';
import { firstRoles, positionOf, rolesOfRank } from './roles.ts';
import { wireChannel, wireRole, wireServer } from './wire.ts';
import type { World } from './world.ts';

interface RoleDetails {
  readonly permissions?: readonly Permission[];
  readonly above?: Role | 'bot';
}

/** Creates and changes people, servers and channels, and tells the bot what Discord would. */
export class Places {
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  addUser(name: string, details: Partial<Omit<User, 'name' | 'avatar'>> = {}): User {
    const { id = this.#world.nextId(), locale = 'en-US', bot = false } = details;
    const { username = name.toLowerCase(), acceptsDms = true, blocksBot = false } = details;
    const user = { id, name, username, locale, bot, acceptsDms, blocksBot, avatar: null };
    this.#world.users.set(id, user);
    return user;
  }

  /** Returns the new hash, which the bot learns from the user's next message or interaction. */
  setAvatar(user: User, options: AvatarOptions = {}): string {
    const owner = options.server ? options.server.members.get(user.id) : user;
    if (!owner) throw new Error(`${user.name} is no member of that server`);
    owner.avatar = this.#world.avatars.set(user, options);
    return owner.avatar;
  }

  /** With `bot: false, commands: true` it has installed the commands alone. */
  addServer(
    name: string,
    details: { id?: string; locale?: string; bot?: boolean; commands?: boolean } = {},
  ): Server {
    const { id = this.#world.ids.nextServer(), locale = 'en-US', bot = true } = details;
    const server: Server = {
      id,
      name,
      locale,
      members: new Map(),
      channels: new Set(),
      roles: firstRoles(id),
      demandsTwoFactor: false,
      available: true,
      hasCommands: details.commands ?? false,
    };
    this.#world.servers.set(id, server);
    if (bot) this.addBot(server, LONG_AGO);
    return server;
  }

  /** Also changes the nick and role of someone who is a member already. */
  addMember(server: Server, user: User, details: { nick?: string; role?: Role } = {}): void {
    const { role = 'member' } = details;
    server.members.set(user.id, {
      user,
      nick: details.nick ?? null,
      role,
      roles: rolesOfRank(server, role),
      avatar: server.members.get(user.id)?.avatar ?? null,
      joinedAt: LONG_AGO,
    });
  }

  /** The bot learns a user's locale from their next interaction, and a server's at once. */
  setLocale(owner: User | Server, locale: string): void {
    owner.locale = locale;
    if ('members' in owner) {
      tellBot(this.#world, owner, 'GUILD_UPDATE', () => wireServer(this.#world, owner));
    }
    this.#world.changed();
  }

  setSystemChannel(server: Server, channel: Channel | undefined): void {
    server.systemChannel = channel;
    tellBot(this.#world, server, 'GUILD_UPDATE', () => wireServer(this.#world, server));
  }

  /** No event follows, since only the privileged Server Members intent announces it. */
  removeMember(server: Server, user: User): void {
    server.members.delete(user.id);
  }

  /** It stands lowest, unless it is put just above one of the ranks. */
  addRole(
    server: Server,
    name: string,
    details: RoleDetails & { managed?: boolean } = {},
  ): ServerRole {
    const { managed = false } = details;
    const role = { id: this.#world.nextId(), name, permissions: 0n, position: 1, managed };
    server.roles.set(role.id, role);
    this.#setRole(server, role, details, 'GUILD_ROLE_CREATE');
    return role;
  }

  changeRole(server: Server, role: ServerRole, details: RoleDetails): void {
    this.#setRole(server, role, details, 'GUILD_ROLE_UPDATE');
  }

  deleteRole(server: Server, role: ServerRole): void {
    server.roles.delete(role.id);
    for (const { roles } of server.members.values()) roles.delete(role);
    tellBot(this.#world, server, 'GUILD_ROLE_DELETE', () => ({
      guild_id: server.id,
      role_id: role.id,
    }));
  }

  holdersOf(server: Server, role: ServerRole): User[] {
    return [...server.members.values()]
      .filter(({ roles }) => roles.has(role))
      .map(({ user }) => user);
  }

  /** Replaces what the bot's role has beyond the invite link's permissions. */
  grantBot(server: Server, permissions: readonly Permission[]): void {
    for (const role of rolesOfRank(server, 'bot')) {
      role.permissions = ROLE_PERMISSIONS.bot | bitsOf(...permissions);
      this.changeRole(server, role, {});
    }
  }

  #setRole(
    server: Server,
    role: ServerRole,
    { permissions, above }: RoleDetails,
    event: string,
  ): void {
    if (permissions) role.permissions = bitsOf(...permissions);
    if (above) role.position = positionOf(above) + 1;
    tellBot(this.#world, server, event, () => ({
      guild_id: server.id,
      role: wireRole(this.#world, role),
    }));
  }

  addChannel(
    server: Server,
    name: string,
    { id, kind = 'text' }: { id?: string; kind?: 'text' | 'voice' | 'forum' } = {},
  ): Channel {
    return openChannel(this.#world, { kind, name, server }, id);
  }

  /** A thread in a text channel, or a post in a forum. With `members` it is private to them and the bot. */
  addThread(
    parent: Channel,
    name: string,
    { members }: { members?: readonly User[] } = {},
  ): Channel {
    if (parent.kind !== 'text' && parent.kind !== 'forum') {
      throw new Error('Only a text channel or a forum can hold a thread');
    }
    const thread = { kind: 'thread', name, server: parent.server, parent } as const;
    return openChannel(this.#world, {
      ...thread,
      members: members && new Set([...members, this.#world.bot]),
    });
  }

  /** The user's direct messages with the bot. */
  dm(user: User): Channel {
    return this.#world.dmWith(user);
  }

  addGroup(name: string, recipients: readonly User[]): Channel {
    return this.#world.addChannel({ kind: 'group', name, recipients });
  }

  deleteMessages(channel: Channel, messages: readonly { id: string }[]): void {
    deleteMessages(
      this.#world,
      channel,
      messages.map(({ id }) => id),
    );
  }

  /** A channel's threads go with it, without events of their own. */
  deleteChannel(channel: Channel): void {
    const { server } = channel;
    if (!server) throw new Error('Only a channel of a server can be deleted');
    for (const gone of [...server.channels].filter((c) => c === channel || c.parent === channel)) {
      server.channels.delete(gone);
      this.#world.channels.delete(gone.id);
      gone.messages.clear();
    }
    announce(this.#world, channel, 'DELETE');
    if (server.systemChannel === channel) this.setSystemChannel(server, undefined);
  }

  /** The next message in the thread opens it again. */
  setArchived(thread: Channel, archived: boolean): void {
    if (thread.kind !== 'thread') throw new Error('Only a thread can be archived');
    setArchived(this.#world, thread, archived);
  }

  /** The bot can still delete in a locked thread, but neither post nor edit. */
  setLocked(thread: Channel, locked: boolean): void {
    if (thread.kind !== 'thread') throw new Error('Only a thread can be locked');
    thread.locked = locked;
    announce(this.#world, thread, 'UPDATE');
  }

  /** Replaces what the bot is denied in a channel and its threads; `[]` gives everything back. */
  denyBot(channel: Channel, permissions: readonly Permission[]): void {
    if (!channel.server || channel.parent)
      throw new Error('A thread or DM has no permissions of its own');
    channel.deniedToBot = bitsOf(...permissions);
    announce(this.#world, channel, 'UPDATE');
  }

  /** Gives a role an overwrite in a channel, as a private channel has for those who may see it. */
  allowRole(channel: Channel, role: ServerRole, permissions: readonly Permission[]): void {
    channel.allowedToRoles.set(role, bitsOf(...permissions));
    announce(this.#world, channel, 'UPDATE');
  }

  addBot(server: Server, joinedAt = this.#world.settings.now()): void {
    const { bot } = this.#world;
    const roles = rolesOfRank(server, 'bot');
    server.members.set(bot.id, {
      user: bot,
      nick: null,
      role: 'bot',
      roles,
      avatar: null,
      joinedAt,
    });
    server.hasCommands = true;
    tellBot(this.#world, server, 'GUILD_CREATE', () => wireServer(this.#world, server));
  }

  removeBot(server: Server): void {
    tellBot(this.#world, server, 'GUILD_DELETE', () => ({ id: server.id }));
    server.members.delete(this.#world.bot.id);
    server.hasCommands = false;
  }

  setOutage(server: Server, down: boolean): void {
    if (down) {
      tellBot(this.#world, server, 'GUILD_DELETE', () => ({ id: server.id, unavailable: true }));
    }
    server.available = !down;
    tellBot(this.#world, server, 'GUILD_CREATE', () => wireServer(this.#world, server));
  }
}

export function openChannel(world: World, ...details: Parameters<World['addChannel']>): Channel {
  const channel = world.addChannel(...details);
  announce(world, channel, 'CREATE');
  return channel;
}

function announce(world: World, channel: Channel, change: 'CREATE' | 'UPDATE' | 'DELETE'): void {
  const name = `${channel.parent ? 'THREAD' : 'CHANNEL'}_${change}`;
  tellBot(world, channel.server, name, () => wireChannel(world, channel));
  world.changed(channel);
}

export function setArchived(world: World, channel: Channel, archived: boolean): void {
  if (channel.archived === archived) return;
  channel.archived = archived;
  announce(world, channel, 'UPDATE');
}

function tellBot(world: World, server: Server | undefined, name: string, data: () => object): void {
  if (server?.available && server.members.has(world.bot.id)) {
    world.dispatch({ name, server, intent: Intent.Guilds, data });
  }
}
