import { type Answer, privately } from '../../discord/answer.ts';
import type { App } from '../../services/app.ts';
import { nextDayWithResults } from '../../store/results.ts';
import { loadServer, type Server } from '../../store/servers.ts';
import {
  addStandingMessage,
  buryMessage,
  dayMessage,
  type StandingKey,
} from '../../store/standing-messages.ts';
import type { Context } from '../kit/context.ts';
import { serverDay } from '../kit/context.ts';
import type { Feature } from '../kit/feature.ts';
import { command } from '../kit/handlers.ts';
import { inServer, mayPost } from '../kit/preconditions.ts';
import { everyone } from './everyone.ts';
import { drawBoard } from './view.ts';

/** The board of the day: one picture in a channel that follows its day's results. */
export const today: Feature = {
  handlers: [
    command({
      name: 'wordle today',
      description: (t) => t.today.command,
      requires: [inServer, mayPost],
      weight: 2,
      run: showBoard,
    }),
    everyone,
  ],
  prepare(app) {
    app.standing.define('board', (board) => drawBoard(app, board));
    app.results.follow({
      name: 'today',
      wants: ({ todayChannelId }) => todayChannelId !== null,
      onDay: (guildId, day) => openWithFirstResult(app, guildId, day),
    });
  },
};

async function showBoard(context: Context): Promise<Answer> {
  const { channelId, db, now, server, standing, t } = context;
  const board = await openBoard(context, server, channelId);
  await buryMessage(db, board.id, now());
  standing.refresh(board);
  return privately(t.today.posted);
}

async function openWithFirstResult(app: App, guildId: string, day: number): Promise<void> {
  const { channels, db, standing } = app;
  const server = await loadServer(db, guildId);
  const channelId = server.todayChannelId;
  const mayOpen = day === serverDay(app, server) && channelId && channels.mayPost(channelId);
  if (mayOpen && (await nextDayWithResults(db, guildId, day)) === day) {
    standing.refresh(await openBoard(app, server, channelId));
  }
}

/** Gives the channel's board for today, which is added if there is none. */
async function openBoard(app: App, server: Server, channelId: string): Promise<StandingKey> {
  const day = serverDay(app, server);
  const board = dayMessage({ kind: 'board', guildId: server.guildId, channelId, day });
  await addStandingMessage(app.db, { ...board, redrawAt: app.now() });
  return board;
}
