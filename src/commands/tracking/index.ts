import { DAY } from '../../core/calendar.ts';
import { ACTIVITY_AUTHOR_ID, GAME_IDS, warmUpReader } from '../../core/dailies/index.ts';
import type { ChatMessage } from '../../discord/chat.ts';
import { inTurns } from '../../runtime/in-turns.ts';
import type { App } from '../../services/app.ts';
import { CHECK_MARK } from '../../services/results/messages.ts';
import { holdsResults } from '../../services/results/reader.ts';
import {
  changeMessage,
  hasCountingClaim,
  type ResultMessage,
} from '../../store/ledger/messages.ts';
import { orApologise } from '../kit/chat-replies.ts';
import type { Feature } from '../kit/feature.ts';

/** An import gives older messages no check mark: each would take a request and notify its author. */
const CHECK_MARK_HISTORY_MS = 7 * DAY;

/** Records the results that people paste, follows their edits and deletions, and reacts to them. */
export const tracking: Feature = {
  prepare(app) {
    app.results.follow({ name: 'tick', onMessage: (message) => updateCheckMark(app, message) });
    app.tasks.start('warm-up', async () => {
      for await (const game of inTurns(GAME_IDS)) warmUpReader(game);
    });
  },
  tick: ({ results }) => results.tick(),
  chat: {
    posted(app, message) {
      if (holdsResults(message)) record(app, message);
    },
    edited(app, message) {
      if (holdsResults(message)) record(app, message);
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

async function updateCheckMark({ channels, db, now }: App, message: ResultMessage): Promise<void> {
  const { id, channelId, deleted, live, sentAt, ticked } = message;
  if (deleted || channelId === null) return;
  const counts = await hasCountingClaim(db, id);
  if (counts && (live || now() - sentAt < CHECK_MARK_HISTORY_MS)) {
    // Noted first, so that a crash cannot leave a check mark that nothing would ever remove.
    if (!ticked) await changeMessage(db, id, { ticked: 1 });
    await channels.react({ id, channelId }, CHECK_MARK);
  } else if (!counts && ticked) {
    await channels.react({ id, channelId }, CHECK_MARK, 'delete');
    await changeMessage(db, id, { ticked: 0 });
  }
}
