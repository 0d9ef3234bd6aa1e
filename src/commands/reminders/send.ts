import { type APIChannel, channelLink, RESTJSONErrorCodes, Routes } from 'discord.js';
import { dayAt, momentOf } from '../../core/calendar.ts';
import { linkButton } from '../../discord/controls.ts';
import { hasCode } from '../../discord/errors.ts';
import type { View } from '../../discord/view.ts';
import { MESSAGES, type Messages } from '../../i18n/messages.ts';
import type { App } from '../../services/app.ts';
import { timeZoneOf } from '../../services/time-zone.ts';
import { loadPlayer } from '../../store/players.ts';
import {
  advanceReminder,
  deleteReminder,
  hasPlayedOn,
  type Reminder,
} from '../../store/reminders.ts';
import { loadServer } from '../../store/servers.ts';
import { playButton } from '../solo/ids.ts';
import { stopButton } from './controls.ts';

const REFUSED_DM = [
  RESTJSONErrorCodes.CannotSendMessagesToThisUser,
  RESTJSONErrorCodes.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds,
  RESTJSONErrorCodes.UnknownUser,
];

/** Sends today's reminder if it is owed, and moves the reminder on to its next hour. */
export async function remindIfDue(app: App, reminder: Reminder): Promise<void> {
  const { channels, db, rest, results } = app;
  const { userId, guildId, hour } = reminder;
  const player = await loadPlayer(db, userId);
  const zone = timeZoneOf(await loadServer(db, guildId), player);
  const now = app.now();
  const today = dayAt(now, zone);
  // A day in the future was left by a wrong clock or a move west, and counts as today's reminder.
  const lastDay = reminder.lastDay === null ? null : Math.min(reminder.lastDay, today);
  const [dueToday, dueTomorrow] = [momentOf(today, zone, hour), momentOf(today + 1, zone, hour)];

  if (dueToday > now || lastDay === today || (await hasPlayedOn(db, userId, today))) {
    await advanceReminder(db, reminder, {
      lastDay,
      dueAt: dueToday > now ? dueToday : dueTomorrow,
    });
    return;
  }
  // The player may have pasted a result while the bot was away. The next tick asks again.
  if (!(await results.isCaughtUp(guildId))) return;

  try {
    const body = { recipient_id: userId };
    const dm = (await rest.post(Routes.userChannels(), { body })) as APIChannel;
    // Noted before it is sent, as a reminder is better lost in a crash than sent twice.
    if (!(await advanceReminder(db, reminder, { lastDay: today, dueAt: dueTomorrow }))) return;
    const view = reminderView(MESSAGES[player.language ?? reminder.language], reminder);
    await channels.send(dm.id, `reminder:${userId}:${today}`, view);
  } catch (error) {
    if (!hasCode(error, ...REFUSED_DM)) throw error;
    await deleteReminder(db, userId);
  }
}

function reminderView(t: Messages, { guildId, channelId }: Reminder): View {
  return {
    content: t.reminders.reminder,
    buttons: [
      playButton(t),
      linkButton(channelLink(channelId, guildId), t.reminders.serverButton),
      stopButton(t),
    ],
  };
}
