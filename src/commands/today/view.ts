import { isoDate, momentOf } from '../../core/calendar.ts';
import { timestamp } from '../../discord/markdown.ts';
import type { App } from '../../services/app.ts';
import type { Drawing } from '../../services/live/standing.ts';
import { awaitsActivity } from '../../services/results/activity.ts';
import { timeZoneOf } from '../../services/time-zone.ts';
import { loadServer } from '../../store/servers.ts';
import type { StandingMessage } from '../../store/standing-messages.ts';
import { groupStreak } from '../../store/standings.ts';
import { gamesButton } from '../games/ids.ts';
import { serverMessages } from '../kit/context.ts';
import { standingsButton } from '../leaderboard/ids.ts';
import { playButton } from '../solo/ids.ts';
import { dayPicture, puzzlesOf } from '../views/day-picture.ts';
import { ACCENT, legendOf } from '../views/presentation.ts';
import { everyoneButtons } from './ids.ts';

/** Shows nothing once the day is over for a board that never got posted, or that stayed empty. */
export async function drawBoard(
  app: App,
  { guildId, day, messageId }: StandingMessage,
): Promise<Drawing> {
  const { db, results, now } = app;
  const server = await loadServer(db, guildId);
  const endsAt = momentOf(day + 1, timeZoneOf(server));
  const isOver = endsAt <= now();
  const played = await results.tables.ofDay(guildId, day);
  const puzzles = puzzlesOf(played, day);
  if (isOver && (messageId === null || puzzles.length === 0)) return {};

  const t = serverMessages(app, server);
  const streak = await groupStreak(db, guildId, day);
  const title = isOver ? undefined : t.leaderboard.periods.today;
  const picture = await dayPicture(app, t, { server, day, puzzles, streak, title });
  const isPartial = !isOver && (await awaitsActivity(app, server, day));
  const lines = [
    isOver ? t.today.over : t.today.open(timestamp(endsAt)),
    ...(isPartial ? [t.today.activityLater] : []),
  ];
  const view = {
    embed: {
      color: isOver ? ACCENT.over : ACCENT.open,
      description: lines.join('\n'),
      footer: legendOf(t, server.colours),
    },
    file: { name: `board-${isoDate(day)}.png`, ...picture },
    buttons: [
      playButton(t),
      gamesButton(t),
      standingsButton(t, { day }),
      ...everyoneButtons(t, day, played.length),
    ],
  };
  return { view, changesAt: isOver ? undefined : endsAt };
}
