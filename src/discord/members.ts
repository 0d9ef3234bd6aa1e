import { type APIGuildMember, makeURLSearchParams, type REST, Routes } from 'discord.js';
import type { Person } from '../core/person.ts';
import { unlessRefused } from './errors.ts';
import { personOf } from './people.ts';

// Neither look-up needs a privileged intent.

const SEARCH_LIMIT = 1000;

export async function fetchMember(
  rest: REST,
  guildId: string,
  userId: string,
): Promise<Person | undefined> {
  const member = await unlessRefused(
    rest.get(Routes.guildMember(guildId, userId)) as Promise<APIGuildMember>,
  );
  return member && personOf(member.user, { ...member, guild_id: guildId });
}

/** The people whose username or nickname begins with `name`. */
export async function searchMembers(rest: REST, guildId: string, name: string): Promise<Person[]> {
  return (await search(rest, guildId, name))
    .filter(({ user }) => !user.bot)
    .map((member) => personOf(member.user, { ...member, guild_id: guildId }));
}

/**
 * The member who goes by `name`, provided that nobody else does. Discord's search misses display
 * names, so those who are `known` to have it are counted in.
 */
export async function onlyMemberNamed(
  rest: REST,
  guildId: string,
  name: string,
  known: readonly Person[],
): Promise<Person | undefined> {
  const found = await search(rest, guildId, name);
  const [person, ...others] = found
    .filter(({ nick, user }) => !user.bot && [nick, user.global_name, user.username].includes(name))
    .map((member) => personOf(member.user, { ...member, guild_id: guildId }))
    .concat(known);
  const isCertain = others.every(({ id }) => id === person?.id) && found.length < SEARCH_LIMIT;
  return isCertain ? person : undefined;
}

async function search(rest: REST, guildId: string, name: string): Promise<APIGuildMember[]> {
  const query = makeURLSearchParams({ query: name, limit: SEARCH_LIMIT });
  const found = rest.get(Routes.guildMembersSearch(guildId), { query });
  return (await unlessRefused(found as Promise<APIGuildMember[]>)) ?? [];
}
