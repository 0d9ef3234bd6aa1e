import { dayAt } from '../../core/calendar.ts';
import { type Answer, privately } from '../../discord/answer.ts';
import type { App } from '../../services/app.ts';
import { timeZoneOf } from '../../services/time-zone.ts';
import { addDayMessage, buryDayMessage } from '../../store/day-messages.ts';
import { nextDayWithResults } from '../../store/results.ts';
import { loadServer, type Server } from '../../store/servers.ts';
import { NO_SERVER } from '../../store/tables.ts';
import type { Context } from '../kit/context.ts';
import type { Feature } from '../kit/feature.ts';
import { command } from '../kit/handlers.ts';
import { inServer, mayPost } from '../kit/preconditions.ts';
import { DayMessages } from '../shared/day-messages.ts';
import { boardView } from './view.ts';

const boards = new DayMessages('board', boardView);

/** The board of the day: one picture in a channel, kept current until the server's day ends. */
export const today: Feature = {
  handlers: [
    command({
      name: 'wordle today',
      description: (t) => t.today.command,
      requires: [inServer, mayPost],
      weight: 2,
      run: showBoard,
    }),
  ],
  prepare(app) {
    app.results.follow({
      name: 'today',
      wants: ({ guildId }) => guildId !== NO_SERVER,
      onDay: (guildId, day) => onResults(app, guildId, day),
    });
  },
  tick: (app) => boards.tick(app),
};

async function showBoard(context: Context): Promise<Answer> {
  const { channelId, db, now, server, t } = context;
  const id = await openBoard(context, server, channelId);
  await buryDayMessage(db, id, now());
  boards.refresh(context, { id, guildId: server.guildId });
  return privately(t.today.posted);
}

async function onResults(app: App, guildId: string, day: number): Promise<void> {
  const { channels, db } = app;
  const server = await loadServer(db, guildId);
  if (day !== currentDay(app, server)) return;
  const channelId = server.todayChannelId;
  const mayOpen = channelId && channels.mayPost(channelId);
  if (mayOpen && (await nextDayWithResults(db, guildId, day)) === day) {
    await openBoard(app, server, channelId);
  }
  await boards.onResults(app, guildId, day);
}

/** Gives the id of the channel's board for today, which is added if there is none. */
function openBoard(app: App, server: Server, channelId: string): Promise<string> {
  const day = currentDay(app, server);
  return addDayMessage(app.db, { kind: 'board', guildId: server.guildId, channelId, day });
}

function currentDay({ now }: App, server: Server): number {
  return dayAt(now(), timeZoneOf(server));
}
