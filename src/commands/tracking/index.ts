import { RESTJSONErrorCodes } from 'discord.js';
import { DAY } from '../../core/calendar.ts';
import { ACTIVITY_AUTHOR_ID } from '../../core/dailies/index.ts';
import type { ChatMessage } from '../../discord/chat.ts';
import { hasCode } from '../../discord/errors.ts';
import { missingInChannel } from '../../discord/permissions.ts';
import type { App } from '../../services/app.ts';
import { CHECK_MARK } from '../../services/results/messages.ts';
import { holdsResults } from '../../services/results/reader.ts';
import {
  changeMessage,
  countingPlayers,
  deleteMessage,
  FORGOTTEN,
  type ResultMessage,
} from '../../store/ledger/messages.ts';
import { orApologise } from '../kit/chat-replies.ts';
import type { Feature } from '../kit/feature.ts';

/** An import gives older messages no check mark: each would take a request and notify its author. */
const CHECK_MARK_HISTORY_MS = 7 * DAY;
/** Of a message that can never have a reaction of the bot's. */
const NEVER = [
  RESTJSONErrorCodes.ReactionWasBlocked,
  RESTJSONErrorCodes.UnknownChannel,
  RESTJSONErrorCodes.CannotExecuteActionOnSystemMessage,
];

/** Records the results that people paste, follows their edits and deletions, and reacts to them. */
export const tracking: Feature = {
  async prepare(app) {
    await app.catalogues.load();
    app.results.follow({ name: 'tick', onMessage: (message) => updateCheckMark(app, message) });
  },
  async tick({ results, standing }) {
    await results.tick();
    await standing.tick();
  },
  chat: {
    posted(app, message) {
      if (holdsResults(app.catalogues, message)) record(app, message);
    },
    edited(app, message) {
      if (holdsResults(app.catalogues, message)) record(app, message);
      else if (mayHaveLostResults(app, message)) {
        withdrawOrCatchUp(app, message.channelId, () => app.results.recordMessage(message));
      }
    },
    deleted(app, channelId, messageIds) {
      withdrawOrCatchUp(app, channelId, () => app.results.withdrawMessages(channelId, messageIds));
    },
  },
};

function record(app: App, message: ChatMessage): void {
  app.tasks.start('tracking', () => orApologise(app, message, app.results.recordMessage(message)));
}

/** Nobody is told that a withdrawal failed, so a catch-up has to make up for it. */
function withdrawOrCatchUp(app: App, channelId: string, withdraw: () => Promise<void>): void {
  app.tasks.start('tracking', () =>
    withdraw().catch((error: unknown) => {
      const channel = app.client.channels.cache.get(channelId);
      if (channel && !channel.isDMBased()) app.results.backlog.add(channel.guildId);
      throw error;
    }),
  );
}

function mayHaveLostResults(
  { application }: App,
  { author, content, fromBot }: ChatMessage,
): boolean {
  // Without the intent every message looks as if it had been emptied.
  const isReadable = application.readsChat || content !== '';
  return isReadable && (!fromBot || author.id === ACTIVITY_AUTHOR_ID);
}

async function updateCheckMark(app: App, message: ResultMessage): Promise<void> {
  const { db, now } = app;
  const { id, deleted, emptiedAt, live, sentAt, ticked } = message;
  const [playerId] = await countingPlayers(db, id);
  const counts = playerId !== undefined;
  if (counts && (live || now() - sentAt < CHECK_MARK_HISTORY_MS)) {
    // Noted first, so that a crash cannot leave a check mark that nothing would ever remove.
    if (!ticked) await changeMessage(db, id, { ticked: 1 });
    const author = { id: message.recapLocalTime === null ? playerId : ACTIVITY_AUTHOR_ID };
    await react(app, { ...message, author }, 'put');
  } else if (!counts && ticked) {
    if (!deleted) await react(app, message, 'delete');
    await (emptiedAt === FORGOTTEN ? deleteMessage(db, id) : changeMessage(db, id, { ticked: 0 }));
  }
}

/** Throws where a later try may work. */
async function react(
  { channels, client }: App,
  message: ResultMessage & { author?: { id: string } },
  method: 'put' | 'delete',
): Promise<void> {
  const missing = missingInChannel(client, message.channelId, 'react');
  if (missing.length > 0) throw new Error(`A check mark needs ${missing.join(' and ')}`);
  await channels.react(message, CHECK_MARK, method).catch((error: unknown) => {
    if (!hasCode(error, ...NEVER)) throw error;
  });
}
