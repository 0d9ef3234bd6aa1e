import type { Block, ChannelView, Inline, MessageView, Person, Snapshot } from '../protocol.ts';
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
      roles: stage.rolesGivenTo(player),
    })),
    channel: channelView(seat.channel),
    channels: stage.channelsOf(seat.user).map(channelView),
    messages: seat
      .messages()
      .slice(-MESSAGES_SHOWN)
      .map((message) => messageView(stage, seat, message)),
    commands: commandViews(seat),
    menus: menuChoices(seat),
    simulates: stage.simulatedPlayers.length > 0 ? stage.simulates : undefined,
    tryFirst: stage.tryFirst,
  };
}

function messageView(stage: Stage, seat: Seat, message: Message): MessageView {
  return {
    id: message.id,
    author: personOf(message.author),
    source: message.content,
    blocks: parsedBlocks(stage, seat, message),
    reactions: message.reactions,
    createdAt: message.createdAt,
    isEdited: message.editedAt !== undefined,
    isPrivate: message.onlyFor !== undefined,
    isLoading: message.loading === true,
    pingsPlayer: message.pings.some((id) => id === seat.user.id || id === 'everyone'),
    cause: causeOf(stage, seat, message),
  };
}

function parsedBlocks(stage: Stage, seat: Seat, message: Message): Block[] {
  const blocks = parsed.get(message) ?? blocksOf(message, seat.channel, (id) => stage.nameOf(id));
  parsed.set(message, blocks);
  return blocks;
}

function causeOf(stage: Stage, seat: Seat, message: Message): MessageView['cause'] {
  const { interaction, type, replyToId } = message;
  if (interaction?.command) {
    const name = `${type === MessageType.SlashReply ? '/' : ''}${interaction.command}`;
    return {
      kind: 'command',
      person: personOf(interaction.user),
      text: [{ kind: 'mention', name }],
    };
  }
  const target = seat.channel.messages.get(replyToId ?? '');
  if (!target || (target.onlyFor ?? seat.user.id) !== seat.user.id) return undefined;
  const [text = []] = parsedBlocks(stage, seat, target).flatMap(textsOf);
  return { kind: 'reply', person: personOf(target.author), text };
}

function textsOf(block: Block): Inline[][] {
  if (block.kind === 'group') return block.blocks.flatMap(textsOf);
  return block.kind === 'text' ? [block.text] : [];
}

function personOf({ id, name, bot, avatar }: User): Person {
  return { id, name, isBot: bot, avatarPath: avatar ? `/avatars/${id}/${avatar}.png` : undefined };
}
