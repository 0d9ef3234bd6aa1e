import { dayAt, momentOf } from '../../core/calendar.ts';
import { INTERFACE_LANGUAGES } from '../../core/languages/interface.ts';
import { type Answer, inPlace, privately } from '../../discord/answer.ts';
import { select } from '../../discord/controls.ts';
import { part } from '../../discord/custom-id.ts';
import type { View } from '../../discord/view.ts';
import { MESSAGES } from '../../i18n/messages.ts';
import { timeZoneOf } from '../../services/time-zone.ts';
import { deleteReminder, findReminder, remindersDue, saveReminder } from '../../store/reminders.ts';
import { loadServer } from '../../store/servers.ts';
import type { Context } from '../kit/context.ts';
import type { Feature } from '../kit/feature.ts';
import { onButton, onSelect } from '../kit/handlers.ts';
import { inServer } from '../kit/preconditions.ts';
import { CHOOSE_HOUR, STOP, stopButton } from './controls.ts';
import { OPEN_REMINDER } from './ids.ts';
import { remindIfDue } from './send.ts';

const HOURS = Array.from({ length: 24 }, (_, hour) => String(hour));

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
    for (const reminder of await remindersDue(db, now())) {
      const subject = { guildId: reminder.guildId, id: reminder.userId };
      runner.due({ name: 'reminder' }, subject, () => remindIfDue(app, reminder));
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
  const { channelId, db, person, server, t, timeZone } = context;
  const now = context.now();
  const today = dayAt(now, timeZone);
  const firstDay = momentOf(today, timeZone, hour) > now ? today : today + 1;
  await saveReminder(db, {
    userId: person.id,
    guildId: server.guildId,
    channelId,
    hour,
    language: INTERFACE_LANGUAGES.find((language) => MESSAGES[language] === t) ?? 'en',
    dueAt: momentOf(firstDay, timeZone, hour),
  });
  return inPlace(await settingsView(context));
}

async function stop({ db, person, t }: Context): Promise<Answer> {
  await deleteReminder(db, person.id);
  return inPlace({ content: t.reminders.stopped });
}
