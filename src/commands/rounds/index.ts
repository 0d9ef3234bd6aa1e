import { meetDeadline } from '../../services/rounds/lifecycle.ts';
import { liveRounds } from '../../store/rounds.ts';
import type { Feature } from '../kit/feature.ts';
import { offerGuess } from './chat.ts';
import { confirmStop, requestStop } from './stop.ts';

/** What every kind of round needs: guesses from chat, deadlines, and boards that come back. */
export const rounds: Feature = {
  handlers: [requestStop, confirmStop],

  async prepare(app) {
    const { db, boards, missedChat, playTime, runner } = app;
    await playTime.resume();
    missedChat.watch((message) => offerGuess(app, message));
    for (const round of await liveRounds(db)) {
      if (!round.pending && runner.serves(round.guildId)) boards.live.add(round);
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
