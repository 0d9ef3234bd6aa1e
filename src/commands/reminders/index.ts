import { DAY } from '../../core/calendar.ts';
import { type Answer, inPlace, privately } from '../../discord/answer.ts';
import { select } from '../../discord/controls.ts';
import { part } from '../../discord/custom-id.ts';
import type { View } from '../../discord/view.ts';
import type { App } from '../../services/app.ts';
import { nextHour } from '../../services/players/reminder-times.ts';
import { timeZoneOf } from '../../services/time-zone.ts';
import { rememberMember } from '../../store/members.ts';
import {
  deleteReminder,
  findReminder,
  remindersToSee,
  saveReminder,
} from '../../store/reminders.ts';
import { loadServer } from '../../store/servers.ts';
import type { Context } from '../kit/context.ts';
import type { Feature } from '../kit/feature.ts';
import { onButton, onSelect } from '../kit/handlers.ts';
import { inServer } from '../kit/preconditions.ts';
import { CHOOSE_HOUR, OPEN_REMINDER, STOP, stopButton } from './ids.ts';
import { DmPace } from './pace.ts';
import { openDm, remindIfDue } from './send.ts';

const HOURS = Array.from({ length: 24 }, (_, hour) => String(hour));

// One at a time, so that the pauses within the jobs set the pace, and servers take turns.
const OPENING = { name: 'DM channel', atOnce: 1, slowAfterMs: DAY };
const SENDING = { name: 'reminder', atOnce: 1, slowAfterMs: 2000 };

const paces = new WeakMap<App, DmPace>();

/** A DM a day for players who have asked for one and have not played yet. */
export const reminders: Feature = {
  handlers: [
    onButton(OPEN_REMINDER, { run: async (context) => privately(await settingsView(context)) }),
    onSelect(CHOOSE_HOUR, part.oneOf(HOURS), {
      requires: [inServer],
      run: (context, _, hour) => setHour(context, Number(hour)),
    }),
    onButton(STOP, { run: stop }),
  ],
  async tick(app) {
    const { db, now, runner } = app;
    const pace = paces.get(app) ?? new DmPace(app);
    paces.set(app, pace);
    if (pace.isPaused) return;
    for (const { userId, guildId, dmChannelId } of await remindersToSee(db, now())) {
      const subject = { guildId, id: userId };
      if (dmChannelId === null) runner.due(OPENING, subject, () => openDm(app, pace, userId));
      else runner.due(SENDING, subject, () => remindIfDue(app, pace, userId));
    }
  },
};

async function settingsView({ db, person, player, t, timeZone }: Context): Promise<View> {
  const reminder = await findReminder(db, person.id);
  const choices = HOURS.map((value) => ({ value, label: t.reminders.hour(Number(value)) }));
  const hours = select(CHOOSE_HOUR.write({}), choices, {
    current: reminder && String(reminder.hour),
    placeholder: t.reminders.hourHint,
  });
  if (!reminder) return { content: t.reminders.offer(timeZone), rows: [hours] };
  const zone = timeZoneOf(await loadServer(db, reminder.guildId), player);
  return {
    content: t.reminders.on(t.reminders.hour(reminder.hour), zone),
    rows: [hours],
    buttons: [stopButton(t)],
  };
}

async function setHour(context: Context, hour: number): Promise<Answer> {
  const { channelId, db, now, person, player, server, timeZone } = context;
  // A result from the DM counts under the name that they have here.
  if (!player.optedOut) await rememberMember(db, server.guildId, person);
  await saveReminder(db, {
    userId: person.id,
    guildId: server.guildId,
    channelId,
    hour,
    language: context.language,
    dueAt: nextHour(now(), timeZone, hour),
  });
  return inPlace(await settingsView(context));
}

async function stop({ db, person, t }: Context): Promise<Answer> {
  await deleteReminder(db, person.id);
  return inPlace({ content: t.reminders.stopped });
}
