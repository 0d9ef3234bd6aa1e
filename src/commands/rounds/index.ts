import { meetDeadline } from '../../services/rounds/lifecycle.ts';
import { liveRounds } from '../../store/rounds.ts';
import type { Feature } from '../kit/feature.ts';
import { offerGuess } from './chat.ts';
import { confirmStop, requestStop } from './stop.ts';

/** What every kind of round needs: guesses from chat, deadlines, and boards that come back. */
export const rounds: Feature = {
  handlers: [requestStop, confirmStop],

  async prepare(app) {
    const { db, boards, log, missedChat, playTime, runner } = app;
    // A database that takes no writes must not prevent the start. The first tick tries again.
    await playTime
      .resume()
      .catch((err: unknown) => log.warn({ err }, 'Could not put off deadlines'));
    missedChat.watch((message) => offerGuess(app, message));
    for (const round of await liveRounds(db)) {
      if (!round.pending && runner.serves(round.guildId)) boards.channels.add(round);
    }
  },

  chat: {
    posted(app, message) {
      if (!message.fromBot && !app.missedChat.holds(message)) offerGuess(app, message);
      app.boards.onChat(message);
    },
    deleted: ({ boards }, channelId, messageIds) => boards.onDeleted(channelId, messageIds),
  },

  async tick(app) {
    app.missedChat.readAll();
    const { rounds, by } = await app.playTime.overdue();
    for (const round of rounds) {
      app.runner.due({ name: 'deadline' }, round, () => meetDeadline(app, round.id, by));
    }
    await app.boards.refreshOutdated();
  },
};
