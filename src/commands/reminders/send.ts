import { type APIChannel, channelLink, RESTJSONErrorCodes, Routes } from 'discord.js';
import { momentOf } from '../../core/calendar.ts';
import { linkButton } from '../../discord/controls.ts';
import { hasCode } from '../../discord/errors.ts';
import type { View } from '../../discord/view.ts';
import { MESSAGES, type Messages } from '../../i18n/messages.ts';
import type { App } from '../../services/app.ts';
import { todayOf } from '../../services/games/today.ts';
import type { Profile } from '../../services/players/actor.ts';
import { profileOf } from '../../services/players/index.ts';
import {
  changeReminder,
  deleteReminder,
  findReminder,
  hasPlayedOn,
  type Reminder,
} from '../../store/reminders.ts';
import { loadServer } from '../../store/servers.ts';
import { NO_SERVER } from '../../store/tables.ts';
import { playButton } from '../solo/ids.ts';
import { stopButton } from './ids.ts';
import type { DmPace } from './pace.ts';

const REFUSED_DM = [
  RESTJSONErrorCodes.CannotSendMessagesToThisUser,
  RESTJSONErrorCodes.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds,
  RESTJSONErrorCodes.InvalidRecipients,
  RESTJSONErrorCodes.UnknownUser,
];

/** A refusal counts toward Discord's ban of the host, so the next DM waits longer after one. */
const GAP_MS = { sent: 200, refused: 1000 };
const OPENING_POLL_MS = 1000;

/** Opens a player's DM channel, once and ahead of the hour, when many would be opened together. */
export async function openDm(app: App, pace: DmPace, userId: string): Promise<void> {
  const { db, rest, tasks } = app;
  const reminder = await liveReminder(app, userId);
  if (reminder?.dmChannelId !== null) return;
  while (!pace.takeOpening()) {
    await tasks.pause(OPENING_POLL_MS);
    if (tasks.stopping) return;
  }
  try {
    const body = { recipient_id: userId };
    const dm = (await rest.post(Routes.userChannels(), { body })) as APIChannel;
    await changeReminder(db, reminder, { dmChannelId: dm.id });
  } catch (error) {
    if (hasCode(error, ...REFUSED_DM)) await deleteReminder(db, userId);
    else if (!pace.pauseFor(error)) throw error;
  }
}

/** Sends today's reminder if it is owed, and only then moves the reminder on to its next hour. */
export async function remindIfDue(app: App, pace: DmPace, userId: string): Promise<void> {
  const { db, results, tasks } = app;
  const reminder = await liveReminder(app, userId);
  if (!reminder?.dmChannelId) return;
  const { dmChannelId, guildId, hour } = reminder;
  const profile = await profileOf(app, { userId, guildId: NO_SERVER, isDm: true });
  const { timeZone, today } = profile;
  // A day in the future was left by a wrong clock or a move west, and counts as today's reminder.
  const lastDay = reminder.lastDay === null ? null : Math.min(reminder.lastDay, today);
  const dueToday = momentOf(today, timeZone, hour);
  const isEarly = dueToday > app.now();
  const dueAt = isEarly ? dueToday : momentOf(today + 1, timeZone, hour);

  const { day } = await todayOf(app, profile, profile.gameLanguage);
  if (isEarly || lastDay === today || (await hasPlayedOn(db, userId, day))) {
    await changeReminder(db, reminder, { lastDay, dueAt });
    return;
  }
  // The player may have pasted a result while the bot was away. The next tick asks again.
  if (pace.isPaused || !(await results.isCaughtUp(guildId))) return;

  try {
    await sendOnce(app, reminder, dmChannelId, profile);
    await changeReminder(db, reminder, { lastDay: today, dueAt });
    await tasks.pause(GAP_MS.sent);
  } catch (error) {
    if (hasCode(error, ...REFUSED_DM)) {
      await deleteReminder(db, userId);
      await tasks.pause(GAP_MS.refused);
    } else if (hasCode(error, RESTJSONErrorCodes.UnknownChannel)) {
      await changeReminder(db, reminder, { dmChannelId: null });
    } else if (!pace.pauseFor(error)) throw error;
  }
}

/** A reminder ends with the bot's stay in its server. */
async function liveReminder({ db }: App, userId: string): Promise<Reminder | undefined> {
  const reminder = await findReminder(db, userId);
  if (!reminder || (await loadServer(db, reminder.guildId)).removedAt === null) return reminder;
  await deleteReminder(db, userId);
  return undefined;
}

/** An attempt that was cut off may have arrived, so the next one looks for it first. */
async function sendOnce(
  { channels, db }: App,
  reminder: Reminder,
  channelId: string,
  { language, timeZone, today }: Profile,
): Promise<void> {
  const view = reminderView(MESSAGES[language], reminder);
  if (reminder.triedDay === today) {
    const messages = await channels.history({ guildId: NO_SERVER, channelId });
    const hasArrived = messages.some(
      ({ content, sentAt }) => content === view.content && sentAt >= momentOf(today, timeZone),
    );
    if (hasArrived) return;
  }
  if (!(await changeReminder(db, reminder, { triedDay: today }))) return;
  await channels.send(channelId, `reminder:${reminder.userId}:${today}`, view);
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
