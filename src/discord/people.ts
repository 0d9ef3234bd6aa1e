import { type APIUser, CDNRoutes, type GuildMember, ImageFormat, type User } from 'discord.js';
import type { Person } from '../core/person.ts';

interface RawMember {
  readonly nick?: string | null | undefined;
  readonly avatar?: string | null | undefined;
  /** Not in Discord's payload. Without it, an avatar set for the server cannot be found. */
  readonly guild_id?: string | undefined;
}

export type Member = GuildMember | RawMember;

/** Takes discord.js's objects and raw payloads alike, as uncached servers only give the latter. */
export function personOf(user: User | APIUser, member?: Member | null): Person {
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  const displayName = 'globalName' in user ? user.globalName : user.global_name;
  const { id, username } = user;
  return {
    id,
    name: nickname ?? displayName ?? username,
    username,
    avatar: avatarOf(user, member),
  };
}

/** As in Discord's app, an avatar set for the server goes before the account's. */
function avatarOf(user: User | APIUser, member?: Member | null): string | null {
  const guildId = member && ('guild' in member ? member.guild.id : member.guild_id);
  if (guildId && member.avatar) {
    return CDNRoutes.guildMemberAvatar(guildId, user.id, member.avatar, ImageFormat.PNG);
  }
  return user.avatar && CDNRoutes.userAvatar(user.id, user.avatar, ImageFormat.PNG);
}
