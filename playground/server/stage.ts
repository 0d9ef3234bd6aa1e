import type { Locale } from '../protocol.ts';
import type { StandIn } from '../stand-in/index.ts';
import type { Channel, Server, User } from '../stand-in/model.ts';
import type { Seat } from '../stand-in/seat.ts';
import type { Asset } from './assets.ts';

/** The playground's one server, with its channels and players. Every open page shares it. */
export class Stage {
  readonly discord: StandIn;
  readonly server: Server;
  /** The first one manages the server. */
  readonly players: readonly [User, ...User[]];
  readonly tryFirst: readonly string[];
  /** Members whom nobody can play as. Whoever adds them moves them. */
  readonly simulatedPlayers: User[] = [];
  /** Whether the visitor wants them to take part. */
  simulates = true;
  readonly #general: Channel;
  #locale: Locale = 'en-GB';

  constructor(discord: StandIn, tryFirst: readonly string[]) {
    this.discord = discord;
    this.tryFirst = tryFirst;
    this.server = discord.addServer('Playground');
    this.#general = discord.addChannel(this.server, 'general');
    discord.setSystemChannel(this.server, this.#general);
    discord.addChannel(this.server, 'games');
    discord.addRole(this.server, 'Champion');
    discord.grantBot(this.server, ['ManageRoles']);
    this.players = [discord.addUser('Otter'), discord.addUser('Heron'), discord.addUser('Lynx')];
    for (const [index, player] of this.players.entries()) {
      discord.addMember(this.server, player, { role: index === 0 ? 'manager' : 'member' });
      discord.setAvatar(player);
    }
    this.setLocale(this.#locale);
  }

  get #people(): User[] {
    return [...this.players, ...this.simulatedPlayers];
  }

  get locale(): Locale {
    return this.#locale;
  }

  setLocale(locale: Locale): void {
    this.#locale = locale;
    for (const owner of [this.server, ...this.players]) this.discord.setLocale(owner, locale);
  }

  addSimulatedPlayer(name: string): User {
    const player = this.discord.addUser(name);
    this.discord.addMember(this.server, player);
    this.discord.setAvatar(player);
    this.simulatedPlayers.push(player);
    return player;
  }

  firstSeat(): Seat {
    return this.discord.as(this.players[0], this.#general);
  }

  channelsOf(player: User): Channel[] {
    return [...this.server.channels, this.discord.dm(player)];
  }

  /** The names of a player's roles, apart from the one that they started with. */
  rolesGivenTo({ id }: User): string[] {
    const member = this.server.members.get(id);
    return [...(member?.roles ?? [])]
      .map(({ name }) => name)
      .filter((name) => name !== member?.role);
  }

  avatarAt(path: string): Asset | undefined {
    const owner = this.#people.find(({ id }) => path.startsWith(`/avatars/${id}/`));
    const data = owner && this.discord.avatarOf(owner);
    return data && { contentType: 'image/png', data };
  }

  /** The name of a user, a role or a channel. */
  nameOf(id: string): string | undefined {
    const { channels, roles } = this.server;
    return [this.discord.bot, ...this.#people, ...channels, ...roles.values()].find(
      (named) => named.id === id,
    )?.name;
  }
}
