import { ACTIVITY_AUTHOR_ID } from '../../core/pastes/activity-recap.ts';
import { type ChatMessage, listenToChat } from '../../discord/chat.ts';
import { loadPlayer } from '../../store/players.ts';
import { withdrawResults } from '../../store/results.ts';
import { loadServer, type Server } from '../../store/servers.ts';
import { NO_SERVER } from '../../store/tables.ts';
import type { App } from '../app.ts';
import { orApologise } from '../chat-failure.ts';
import { serverMessages } from '../context.ts';
import type { Feature } from '../feature.ts';
import { cardView } from '../share/card.ts';
import { type Entry, isTracked, RECORDED, saveEntries } from './entries.ts';
import { mayHoldResults, ResultReader } from './reader.ts';

/** Records the results that people paste, and follows their edits and deletions. */
export const tracking: Feature = {
  listen(app) {
    // A lane of its own keeps a paste, its edit and its deletion in order without delaying moves.
    const inOrder = (channelId: string, job: () => Promise<unknown>): void =>
      app.tasks.start('tracking', () => app.lanes.run(`results:${channelId}`, job));

    const record = (message: ChatMessage): void =>
      inOrder(message.channelId, () => orApologise(app, message, track(app, message)));

    listenToChat(app.client, {
      posted(message) {
        if (mayHoldResults(message)) record(message);
      },
      edited(message) {
        const isReadable = app.application.readsChat || message.content !== '';
        const mayHaveCounted = !message.fromBot || message.author.id === ACTIVITY_AUTHOR_ID;
        if (mayHoldResults(message)) record(message);
        else if (isReadable && mayHaveCounted)
          inOrder(message.channelId, () => track(app, message));
      },
      deleted: (channelId, messageIds) =>
        inOrder(channelId, () => withdrawResults(app.db, messageIds)),
    });
  },
};

async function track(app: App, message: ChatMessage): Promise<void> {
  const { db, channels, tasks } = app;
  const server = await loadServer(db, message.guildId ?? NO_SERVER);
  if (!isTracked(app, server, message.channelId)) return;

  const isEdit = message.editedAt !== undefined;
  const entries = await new ResultReader(app, server).entriesIn(message);
  const { withdrew } = await saveEntries(db, entries, {
    replacing: isEdit ? message.id : undefined,
  });
  const [first] = entries;
  if (first && !withdrew) tasks.start('reaction', () => channels.react(message, RECORDED));
  if (!first && withdrew)
    tasks.start('reaction', () => channels.react(message, RECORDED, 'delete'));
  if (first && server.cards && !isEdit && !message.fromBot)
    tasks.start('card', () => replyWithCard(app, server, message, first));
}

async function replyWithCard(
  app: App,
  server: Server,
  message: ChatMessage,
  { person, result }: Entry,
): Promise<void> {
  const colours = server.colours ?? (await loadPlayer(app.db, person.id)).colours ?? 'normal';
  await app.channels.reply(message, cardView(serverMessages(app, server), person, result, colours));
}
