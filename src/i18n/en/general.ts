import { list, plural } from './grammar.ts';

export const general = {
  /** For numbers and dates. */
  locale: 'en-GB',
  /** For a colon that the code would otherwise write, as French has a space before it. */
  labelled: (label: string, value: string) => `${label}: ${value}`,
  andMore: (others: number) => `${others} more`,
  someone: 'Someone',
  player: 'Player',
  trouble: {
    failed: 'Something went wrong on my side, so that may not have been saved. Please try again.',
    flooded: 'That is a lot at once. Wait ten seconds and try again.',
    slow: 'I was too slow to open the form. Please try again.',
    unknown: 'I do not know that command or button. `/help` shows what I can do.',
  },
  needsBot: (link: string) =>
    `This needs the bot to be a member of the server, and only my commands are here. Someone who manages it can [add me](<${link}>). \`/wordle play\`, \`practice\`, \`grid\`, \`share\` and \`stats\` work anywhere.`,
  needsServer: 'This is for a group, so use it in a server that I am in.',
  needsManager: 'Only people with the Manage Server permission can do that.',
  mayNotSend: 'You may not write in this channel, so you cannot start anything here.',
  lockedThread: 'This thread is locked, so I cannot post in it.',
  notInThread:
    'I cannot see this channel. If it is a private thread, mention me in it once and try again.',
  missingPermissions: (channel: string, names: readonly string[]) =>
    `In ${channel} I lack the ${list(names)} ${plural(names.length, 'permission', 'permissions')}. Someone who manages the server can mend that.`,
  permissions: {
    ViewChannel: 'View Channel',
    SendMessages: 'Send Messages',
    SendMessagesInThreads: 'Send Messages in Threads',
    EmbedLinks: 'Embed Links',
    AttachFiles: 'Attach Files',
    ReadMessageHistory: 'Read Message History',
    Connect: 'Connect',
    AddReactions: 'Add Reactions',
  },
  meaningButton: 'Meaning',
  editButton: 'Edit and try again',
  draftGone: 'I no longer have what you typed. Please run the command again.',
  gameGone: 'That game is no longer kept, or it is not yours.',
  offensive: 'That is not allowed in this server, as it may offend. Please choose something else.',
  switchToGreek: 'This game is in Greek, so switch your keyboard to Greek. That cost nothing.',
  otherAlphabet: 'This word is written in another alphabet. That cost nothing.',
};
