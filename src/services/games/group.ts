import type { Person } from '../../core/person.ts';
import type { Game } from '../../store/games.ts';
import { findMembers, hiddenPlayers } from '../../store/members.ts';
import { loadServer, type Server } from '../../store/servers.ts';
import { type Db, NO_SERVER } from '../../store/tables.ts';
import type { Actor } from '../players/actor.ts';

/** The server that a daily game counts in, and the player as they are known there. */
export interface Group {
  readonly server: Server;
  readonly channelId: string;
  readonly person: Person;
}

/** Where the player is. In a DM, where they opened the game, else where they asked for reminders. */
export async function groupOf(db: Db, actor: Actor, game: Game): Promise<Group | undefined> {
  const { channelId, isDm, person, player, remindedFrom, server } = actor;
  if (server.guildId !== NO_SERVER) return { server, channelId, person };
  const place =
    game.guildId && game.channelId
      ? { guildId: game.guildId, channelId: game.channelId }
      : remindedFrom;
  if (!isDm || !place || player.optedOut) return undefined;

  const there = await loadServer(db, place.guildId);
  const isGone =
    there.removedAt !== null || (await hiddenPlayers(db, place.guildId)).has(person.id);
  if (isGone) return undefined;
  const member = (await findMembers(db, place.guildId, [person.id])).get(person.id);
  return { server: there, channelId: place.channelId, person: member ?? person };
}
