import { HISTORY_PAGE } from '../../discord/channels.ts';
import { unlessRefused } from '../../discord/errors.ts';
import { missingInChannel } from '../../discord/permissions.ts';
import type { View } from '../../discord/view.ts';
import type { Services } from '../services.ts';
import { hasMarker, markerOf, withMarker } from './marker.ts';
import type { LiveMessage, LiveSource } from './source.ts';

/** A copy that lies further back than this is out of everyone's sight. */
const MOST_PAGES_SEARCHED = 10;

/** Makes the channel show a row as it is saved, exactly once, and gives its message's id. */
export async function deliver<Message extends LiveMessage>(
  services: Services,
  source: LiveSource<Message>,
  message: Message,
): Promise<string | null> {
  const { channelId, messageId, posting } = message;
  const marker = markerOf(source.name, message.id);
  const view = await source.view(message);
  const isShown = view && messageId && !posting && source.isShown?.(message, view);
  if (isShown && !source.isBuried?.(message)) return messageId;

  const found = posting ? await findCopies(services, message, marker) : [];
  if (found[0]) source.onPosted?.(message, found[0]);
  const copies = [...new Set([...found, ...(messageId ? [messageId] : [])])];
  const newest = { ...message, messageId: copies[0] ?? null };
  if (messageId) await source.noteShown?.(message, undefined);
  const shown = view ? await show(services, source, newest, withMarker(view, marker)) : null;
  if (view) await source.noteShown?.(message, view);
  // Last, so that a channel is never left without the message.
  for (const id of copies) if (id !== shown) await services.channels.remove({ id, channelId });
  return shown;
}

/** Newest first. After a crash or an outage in mid-post, there can be a copy that was never noted. */
async function findCopies(
  { channels, client }: Services,
  message: LiveMessage,
  marker: number,
): Promise<string[]> {
  if (missingInChannel(client, message.channelId, 'read').length > 0) return [];
  const ids: string[] = [];
  let beforeId: string | undefined;
  for (let pages = 0; pages < MOST_PAGES_SEARCHED; pages++) {
    const page = await channels.history(message, beforeId);
    const own = page.filter(({ author }) => author.id === client.user?.id);
    ids.push(...own.filter((posted) => hasMarker(posted, marker)).map(({ id }) => id));
    const oldest = page[HISTORY_PAGE - 1];
    if (!oldest || oldest.sentAt < (message.redrawAt ?? 0)) break;
    beforeId = oldest.id;
  }
  return ids;
}

async function show<Message extends LiveMessage>(
  services: Services,
  source: LiveSource<Message>,
  message: Message,
  view: View,
): Promise<string> {
  const { channels } = services;
  const { channelId, messageId: id } = message;
  if (!id) return post(services, source, message, view);
  if (source.isBuried?.(message) && channels.mayPost(channelId)) {
    // Where a post is refused, the message stays where it is.
    const posted = await unlessRefused(post(services, source, message, view));
    if (posted) return posted;
  }
  if (await channels.edit({ id, channelId }, view)) return id;
  return source.staysDeleted?.(message) ? id : post(services, source, message, view);
}

async function post<Message extends LiveMessage>(
  { channels }: Services,
  source: LiveSource<Message>,
  message: Message,
  view: View,
): Promise<string> {
  const { id, channelId, messageId, posting, redrawAt } = message;
  if (!posting) await source.save(message, { messageId, redrawAt, posting: 1 });
  const key = `${source.name}:${id}:${messageId}`;
  const posted = await channels.send(channelId, key, view, source.replyTo?.(message));
  source.onPosted?.(message, posted.id);
  // The key may have brought back what an earlier attempt posted, with an older view.
  if (posting) await channels.edit({ id: posted.id, channelId }, view);
  return posted.id;
}
