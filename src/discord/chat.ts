import {
  type APIGuildMemberNoUser,
  type APIMessage,
  type APIMessageTopLevelComponent,
  type APIUser,
  type Client,
  ComponentType,
  GatewayDispatchEvents,
  type GatewayMessageCreateDispatchData,
  type GatewayMessageDeleteBulkDispatchData,
  type GatewayMessageDeleteDispatchData,
  MessageType,
  SnowflakeUtil,
} from 'discord.js';
import type { Person } from '../core/person.ts';
import { personOf } from './people.ts';
import { RepeatFilter } from './repeat-filter.ts';

/** A message as the games need it, whether it came over the gateway or from a channel's history. */
export interface ChatMessage {
  readonly id: string;
  readonly channelId: string;
  readonly guildId: string | undefined;
  readonly author: Person;
  readonly fromBot: boolean;
  readonly content: string;
  /** For an app's answer to someone's command or button: that person, and its components' text. */
  readonly answer: { readonly person: Person; readonly text: string } | undefined;
  readonly sentAt: number;
  readonly editedAt: number | undefined;
  readonly repliesTo: string | undefined;
  readonly mentions: readonly Person[];
  /** The emoji that the bot has reacted with. Only a channel's history tells them. */
  readonly ownReactions: readonly string[];
  readonly firstFileUrl: string | undefined;
  readonly firstControlId: number | undefined;
}

export interface ChatListener<Context> {
  posted(context: Context, message: ChatMessage): void;
  edited?(context: Context, message: ChatMessage): void;
  deleted?(context: Context, channelId: string, messageIds: readonly string[]): void;
}

type Payload = Omit<APIMessage, 'mentions'> & {
  guild_id?: string | undefined;
  member?: APIGuildMemberNoUser;
  mentions?: (APIUser & { member?: APIGuildMemberNoUser })[];
};

/** Listens to the raw events, which need no cached channel or message to make sense. */
export function listenToChat<Context>(
  client: Client,
  context: Context,
  listeners: readonly ChatListener<Context>[],
): void {
  const repeats = new RepeatFilter();
  const deleted = (channelId: string, messageIds: readonly string[]): void => {
    for (const listener of listeners) listener.deleted?.(context, channelId, messageIds);
  };
  client.ws
    .on(GatewayDispatchEvents.MessageCreate, (data: GatewayMessageCreateDispatchData) => {
      if (repeats.isRepeat(data.id)) return;
      const message = toChatMessage(data);
      for (const listener of listeners) listener.posted(context, message);
    })
    .on(GatewayDispatchEvents.MessageUpdate, (data: GatewayMessageCreateDispatchData) => {
      // Pins and link previews are updates too, but no edits.
      if (!data.edited_timestamp || !data.author || data.author.id === client.user?.id) return;
      const message = toChatMessage(data);
      for (const listener of listeners) listener.edited?.(context, message);
    })
    .on(GatewayDispatchEvents.MessageDelete, (data: GatewayMessageDeleteDispatchData) =>
      deleted(data.channel_id, [data.id]),
    )
    .on(GatewayDispatchEvents.MessageDeleteBulk, (data: GatewayMessageDeleteBulkDispatchData) =>
      deleted(data.channel_id, data.ids),
    );
}

export function toChatMessage(data: Payload): ChatMessage {
  // The text of other types, such as a thread's new name, is nothing that its author said.
  const isSaid =
    data.type === MessageType.Default || data.type === MessageType.Reply || data.author.bot;
  const asker = data.interaction_metadata?.user;
  const inThisServer = (user: APIUser, member?: APIGuildMemberNoUser): Person =>
    personOf(user, { ...member, guild_id: data.guild_id });
  const row = data.components?.[0];
  return {
    id: data.id,
    channelId: data.channel_id,
    guildId: data.guild_id,
    author: inThisServer(data.author, data.member),
    fromBot: data.author.bot === true || Boolean(data.webhook_id),
    content: isSaid ? (data.content ?? '') : '',
    answer: asker && { person: inThisServer(asker), text: textsOf(data.components).join('\n') },
    sentAt: SnowflakeUtil.timestampFrom(data.id),
    editedAt: data.edited_timestamp ? Date.parse(data.edited_timestamp) : undefined,
    repliesTo: data.message_reference?.message_id,
    mentions: data.mentions?.map((user) => inThisServer(user, user.member)) ?? [],
    ownReactions: data.reactions?.flatMap(({ me, emoji }) => (me && emoji.name) || []) ?? [],
    // Discord leaves a picture that an embed shows out of the message's attachments.
    firstFileUrl: data.embeds?.[0]?.image?.url ?? data.attachments?.[0]?.url,
    firstControlId: row?.type === ComponentType.ActionRow ? row.components[0]?.id : undefined,
  };
}

function textsOf(components: readonly APIMessageTopLevelComponent[] = []): string[] {
  return components.flatMap((component) => {
    if (component.type === ComponentType.TextDisplay) return component.content;
    const holdsText =
      component.type === ComponentType.Container || component.type === ComponentType.Section;
    return holdsText ? textsOf(component.components) : [];
  });
}
