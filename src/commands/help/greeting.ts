import {
  ChannelType,
  type Client,
  GatewayDispatchEvents,
  type GatewayGuildCreateDispatchData,
  type Guild,
  roleMention,
  subtext,
} from 'discord.js';
import { DAY } from '../../core/calendar.ts';
import type { ChatMessage } from '../../discord/chat.ts';
import { missingInChannel } from '../../discord/permissions.ts';
import type { View } from '../../discord/view.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { App } from '../../services/app.ts';
import { holdsResults } from '../../services/results/reader.ts';
import { claimGreeting, loadServer } from '../../store/servers.ts';
import { NO_SERVER } from '../../store/tables.ts';
import { startHangmanButton } from '../hangman/ids.ts';
import { importButton } from '../history-import/ids.ts';
import { answerChat } from '../kit/chat-replies.ts';
import { serverMessages } from '../kit/context.ts';
import { setupButton } from '../settings/ids.ts';
import { playButton } from '../solo/ids.ts';
import { pageButton } from './ids.ts';

const NEW_FOR_MS = 7 * DAY;

/** Goes by the date of joining, because a host often invites the bot before first starting it. */
export function greetNewServers(app: App): void {
  app.client.ws.on(GatewayDispatchEvents.GuildCreate, (guild: GatewayGuildCreateDispatchData) => {
    const isNew = app.now() - Date.parse(guild.joined_at) < NEW_FOR_MS;
    if (isNew) app.tasks.start('greeting', () => greet(app, guild.id));
  });
}

export function answerMention(app: App, message: ChatMessage): void {
  if (message.fromBot || !namesBot(app.client, message) || holdsResults(app.catalogues, message))
    return;
  answerChat(app, message, async () => {
    const server = await loadServer(app.db, message.guildId ?? NO_SERVER);
    const view = greetingView(serverMessages(app, server), server.guildId !== NO_SERVER);
    await app.channels.reply(message, view);
  });
}

/**
 * Reads the text, since a reply that pings lists the bot among its mentions without naming it.
 * The bot's role counts too: it has the same name, and Discord suggests both.
 */
function namesBot({ guilds, user }: Client, { content, guildId }: ChatMessage): boolean {
  if (!user || !content.includes('<@')) return false;
  const role = guildId && guilds.cache.get(guildId)?.roles.botRoleFor(user.id);
  const mentions = [`<@${user.id}>`, `<@!${user.id}>`, ...(role ? [roleMention(role.id)] : [])];
  return mentions.some((mention) => content.includes(mention));
}

async function greet(app: App, guildId: string): Promise<void> {
  const { application, channels, client, db, results } = app;
  const server = await claimGreeting(db, guildId);
  if (!server) return;
  await results.readRecent(guildId);
  const guild = client.guilds.cache.get(guildId);
  const channelId = guild && greetingChannel(client, guild);
  if (!channelId) return;
  const t = serverMessages(app, server);
  const view = application.readsChat ? arrivalView(t) : greetingView(t, true);
  await channels.send(channelId, `greeting:${guildId}`, view);
}

/** The system channel, or else the first that is neither private nor read-only. */
function greetingChannel(client: Client, guild: Guild): string | undefined {
  const open = [...guild.channels.cache.values()]
    .filter((channel) => channel.type === ChannelType.GuildText)
    .filter(
      ({ permissionOverwrites }) =>
        !permissionOverwrites.cache
          .get(guild.roles.everyone.id)
          ?.deny.any(['ViewChannel', 'SendMessages']),
    )
    .sort((one, other) => one.rawPosition - other.rawPosition);
  return [...(guild.systemChannel ? [guild.systemChannel] : []), ...open].find(
    ({ id }) => missingInChannel(client, id, 'post').length === 0,
  )?.id;
}

/** Plain text, so that it can be posted wherever the bot may write at all. */
function greetingView(t: Messages, isInServer: boolean): View {
  return {
    content: t.help.greeting,
    buttons: [
      playButton(t),
      startHangmanButton(t),
      pageButton(t, 'home'),
      ...(isInServer ? [setupButton(t)] : []),
    ],
  };
}

/** On joining a server, whose group may have been pasting results for years. */
function arrivalView(t: Messages): View {
  const { content, buttons = [] } = greetingView(t, true);
  return {
    content: `${content}\n${subtext(t.help.pastResults)}`,
    buttons: [...buttons, importButton(t)],
  };
}
