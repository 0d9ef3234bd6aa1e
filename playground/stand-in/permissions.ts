import { BOT_ID, type Channel, type Member } from './model.ts';

const BITS = {
  Administrator: 3n,
  ManageChannels: 4n,
  ManageGuild: 5n,
  AddReactions: 6n,
  ViewChannel: 10n,
  SendMessages: 11n,
  ManageMessages: 13n,
  EmbedLinks: 14n,
  AttachFiles: 15n,
  ReadMessageHistory: 16n,
  MentionEveryone: 17n,
  Connect: 20n,
  ManageRoles: 28n,
  UseApplicationCommands: 31n,
  ManageThreads: 34n,
  SendMessagesInThreads: 38n,
  ModerateMembers: 40n,
  UseExternalApps: 50n,
} as const;

export type Permission = keyof typeof BITS;

export function bitsOf(...names: readonly Permission[]): bigint {
  return names.reduce((bits, name) => bits | (1n << BITS[name]), 0n);
}

export function allows(bits: bigint, name: Permission): boolean {
  return (bits & bitsOf(name)) !== 0n;
}

const CHAT = bitsOf(
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'AddReactions',
  'Connect',
);
const MEMBER = CHAT | bitsOf('UseApplicationCommands', 'UseExternalApps');

export const ROLE_PERMISSIONS: Record<Member['role'], bigint> = {
  bot: CHAT,
  guest: CHAT | bitsOf('UseApplicationCommands'),
  member: MEMBER,
  moderator: MEMBER | bitsOf('ManageMessages', 'ManageThreads', 'ModerateMembers'),
  manager: MEMBER | bitsOf('ManageGuild', 'ManageChannels', 'ManageRoles'),
  admin: (1n << 51n) - 1n,
};

export function permissionsOf({ roles }: Member): bigint {
  const bits = [...roles].reduce((all, { permissions }) => all | permissions, 0n);
  return allows(bits, 'Administrator') ? ROLE_PERMISSIONS.admin : bits;
}

/** What the bot may do in a channel that it is in. A thread follows its parent. */
export function botPermissions(channel: Channel): bigint {
  const bot = channel.server?.members.get(BOT_ID);
  const bits = (bot ? permissionsOf(bot) : CHAT) & ~(channel.parent ?? channel).deniedToBot;
  return allows(bits, 'ViewChannel') ? bits : 0n;
}
