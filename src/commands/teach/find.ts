import { type Answer, privately } from '../../discord/answer.ts';
import { HISTORY_PAGE } from '../../discord/channels.ts';
import type { ChatMessage } from '../../discord/chat.ts';
import type { Context } from '../kit/context.ts';
import { pasteChannels } from '../kit/managed-games.ts';
import { findUntracked } from '../kit/untracked-games.ts';
import { readsHistory, recentMessages } from './history.ts';
import { MOST_OFFERED, trackButtons } from './ids.ts';

const MOST_PAGES = 10;

/** Names the untracked games in the recent history of the channels where the group pastes. */
export async function findMore(context: Context): Promise<Answer> {
  const { server, t } = context;
  if (!server.tracking) return privately(t.teach.trackingOff);
  const channelIds = (await pasteChannels(context)).filter((id) => readsHistory(context, id));
  if (channelIds.length === 0) return privately(t.teach.noHistory);

  const messages: ChatMessage[] = [];
  for (const [index, channelId] of channelIds.entries()) {
    const pagesLeft = MOST_PAGES - Math.floor(messages.length / HISTORY_PAGE);
    const pages = Math.ceil(pagesLeft / (channelIds.length - index));
    messages.push(...(await recentMessages(context, channelId, pages)));
  }
  const games = (await findUntracked(context, server, messages)).slice(0, MOST_OFFERED);
  if (games.length === 0) return privately(t.teach.noneFound(messages.length));
  const lines = games.map(({ name, pastes }) => `- ${t.teach.pastesOf(name, pastes)}`);
  return privately({
    content: [t.teach.untracked, ...lines].join('\n'),
    rows: trackButtons(games),
  });
}
