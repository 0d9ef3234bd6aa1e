import type { Block, ChannelView, MessageView, Person, Snapshot } from '../protocol.ts';
import { type Channel, type Message, MessageType, type User } from '../stand-in/model.ts';
import type { Seat } from '../stand-in/seat.ts';
import { blocksOf } from './blocks.ts';
import { commandViews, menuChoices } from './commands.ts';
import type { Stage } from './stage.ts';

const MESSAGES_SHOWN = 200;

/** An edit makes a new message object, so each version is parsed once. */
const parsed = new WeakMap<Message, Block[]>();

export function snapshotOf(stage: Stage, seat: Seat): Snapshot {
  const channelView = ({ id, kind, name }: Channel): ChannelView => ({
    id,
    name: kind === 'dm' ? `@${stage.discord.bot.name}` : `#${name}`,
  });
  return {
    locale: stage.locale,
    serverName: stage.server.name,
    playerId: seat.user.id,
    players: stage.players.map((player) => ({
      ...personOf(player),
      isManager: stage.server.members.get(player.id)?.role === 'manager',
    })),
    channel: channelView(seat.channel),
    channels: stage.channelsOf(seat.user).map(channelView),
    messages: seat
      .messages()
      .slice(-MESSAGES_SHOWN)
      .map((message) => messageView(stage, seat, message)),
    commands: commandViews(seat),
    menus: menuChoices(seat),
    tryFirst: stage.tryFirst,
  };
}

function messageView(stage: Stage, seat: Seat, message: Message): MessageView {
  const blocks = parsed.get(message) ?? blocksOf(message, (id) => stage.nameOf(id));
  parsed.set(message, blocks);
  return {
    id: message.id,
    author: personOf(message.author),
    source: message.content,
    blocks,
    reactions: message.reactions,
    createdAt: message.createdAt,
    isEdited: message.editedAt !== undefined,
    isPrivate: message.onlyFor !== undefined,
    isLoading: message.loading === true,
    pingsPlayer: message.pings.some((id) => id === seat.user.id || id === 'everyone'),
    cause: causeOf(message, seat),
  };
}

function causeOf({ interaction, type, replyToId }: Message, seat: Seat): MessageView['cause'] {
  if (interaction?.command) {
    const text = `${type === MessageType.SlashReply ? '/' : ''}${interaction.command}`;
    return { kind: 'command', person: personOf(interaction.user), text };
  }
  const target = seat.channel.messages.get(replyToId ?? '');
  if (!target || (target.onlyFor ?? seat.user.id) !== seat.user.id) return undefined;
  const text = (target.content || target.embeds[0]?.title) ?? '';
  // The one line of a preview has no room to uncover a spoiler.
  return {
    kind: 'reply',
    person: personOf(target.author),
    text: text.replace(/\|\|.+?\|\|/gs, '▒▒▒'),
  };
}

function personOf({ id, name, bot }: User): Person {
  return { id, name, isBot: bot };
}
