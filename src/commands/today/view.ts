import { momentOf } from '../../core/calendar.ts';
import { timestamp } from '../../discord/markdown.ts';
import type { View } from '../../discord/view.ts';
import type { App } from '../../services/app.ts';
import { timeZoneOf } from '../../services/time-zone.ts';
import { type DayMessage, scheduleChange } from '../../store/day-messages.ts';
import { loadServer } from '../../store/servers.ts';
import { groupStreak } from '../../store/standings.ts';
import { serverMessages } from '../kit/context.ts';
import { standingsButton } from '../leaderboard/ids.ts';
import { dayFileName } from '../shared/day-messages.ts';
import { playButton } from '../solo/ids.ts';
import { dayPicture, puzzlesOf } from '../views/day-picture.ts';
import { ACCENT, legendOf } from '../views/presentation.ts';

/** Undefined once the day is over for a board that never got posted, or that stayed empty. */
export async function boardView(
  app: App,
  { id, guildId, day, messageId, changesAt }: DayMessage,
): Promise<View | undefined> {
  const { db, results, now } = app;
  const server = await loadServer(db, guildId);
  const endsAt = momentOf(day + 1, timeZoneOf(server));
  const isOver = endsAt <= now();
  // Noted at each drawing, so that the board's end follows a change of the server's time zone.
  if (!isOver && changesAt !== endsAt) await scheduleChange(db, id, endsAt);
  const puzzles = puzzlesOf(await results.ofDay(guildId, day), day);
  if (isOver && (messageId === null || puzzles.length === 0)) return undefined;

  const t = serverMessages(app, server);
  const streak = await groupStreak(db, guildId, day);
  const title = isOver ? undefined : t.leaderboard.periods.today;
  const picture = await dayPicture(app, t, { server, day, puzzles, streak, title });
  return {
    embed: {
      color: isOver ? ACCENT.over : ACCENT.open,
      description: isOver ? t.today.over : t.today.open(timestamp(endsAt)),
      footer: legendOf(t, server.colours),
    },
    file: { name: dayFileName('board', day), ...picture },
    buttons: [playButton(t), standingsButton(t)],
  };
}
