import { HISTORY_PAGE, type MessagePlace } from '../../discord/channels.ts';
import type { ChatMessage } from '../../discord/chat.ts';
import { unlessRefused } from '../../discord/errors.ts';
import { missingInChannel } from '../../discord/permissions.ts';
import type { Context } from '../kit/context.ts';

export function readsHistory({ application, client }: Context, channelId: string): boolean {
  return application.readsChat && missingInChannel(client, channelId, 'read').length === 0;
}

/** Newest first. Empty where the bot may not read. */
export async function recentMessages(
  context: Context,
  channelId: string,
  pages: number,
  beforeId?: string,
): Promise<ChatMessage[]> {
  if (pages === 0 || !readsHistory(context, channelId)) return [];
  const place = { guildId: context.server.guildId, channelId };
  const page = (await unlessRefused(context.channels.history(place, beforeId))) ?? [];
  if (page.length < HISTORY_PAGE) return page;
  return [...page, ...(await recentMessages(context, channelId, pages - 1, page.at(-1)?.id))];
}

/** A page of history that starts with the message, unless that is gone. */
export function messagesFrom(
  context: Context,
  { id, channelId }: MessagePlace,
): Promise<ChatMessage[]> {
  return recentMessages(context, channelId, 1, String(BigInt(id) + 1n));
}
