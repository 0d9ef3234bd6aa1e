import { dayAt } from '../../core/calendar.ts';
import type { View } from '../../discord/view.ts';
import type { App } from '../../services/app.ts';
import { timeZoneOf } from '../../services/time-zone.ts';
import type { DayMessage } from '../../store/day-messages.ts';
import { hastenRecap, recapsDue } from '../../store/recaps.ts';
import { loadServer } from '../../store/servers.ts';
import { NO_SERVER } from '../../store/tables.ts';
import type { Feature } from '../kit/feature.ts';
import { DayMessages } from '../shared/day-messages.ts';
import { recapView } from './message.ts';
import { postIfDue } from './post.ts';

const postedRecaps = new DayMessages('recap', currentView);

/** Posts each server's recap at its hour, and then keeps it up to date. */
export const recap: Feature = {
  prepare(app) {
    app.results.follow({
      name: 'recap',
      wants: ({ guildId }) => guildId !== NO_SERVER,
      onDay: (guildId, day) => onResults(app, guildId, day),
    });
  },
  async tick(app) {
    const { db, now, runner } = app;
    for (const schedule of await recapsDue(db, now())) {
      runner.due({ name: 'new recap' }, schedule, () => postIfDue(app, schedule));
    }
    await postedRecaps.tick(app);
  },
};

/** A late or imported result changes a recap, or makes one possible where there was none. */
async function onResults(app: App, guildId: string, day: number): Promise<void> {
  const now = app.now();
  const yesterday = dayAt(now, timeZoneOf(await loadServer(app.db, guildId))) - 1;
  if (day > yesterday) return;
  await hastenRecap(app.db, guildId, yesterday, now);
  await postedRecaps.onResults(app, guildId, day);
}

async function currentView(app: App, message: DayMessage): Promise<View | undefined> {
  const { guildId, day, championsFrom, messageId } = message;
  // Its channel is gone.
  if (messageId === null) return undefined;
  const server = await loadServer(app.db, guildId);
  return recapView(app, server, { day, championsFrom: championsFrom ?? day });
}
