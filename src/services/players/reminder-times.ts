import { dayAt, momentOf } from '../../core/calendar.ts';
import { findReminder, retimeReminders } from '../../store/reminders.ts';
import type { Server } from '../../store/servers.ts';
import { NO_SERVER } from '../../store/tables.ts';
import type { Services } from '../services.ts';
import { timeZoneOf } from '../time-zone.ts';
import { profileOf } from './index.ts';

type Needs = Pick<Services, 'db' | 'now'>;

export function nextHour(now: number, zone: string, hour: number): number {
  const today = dayAt(now, zone);
  const dueToday = momentOf(today, zone, hour);
  return dueToday > now ? dueToday : momentOf(today + 1, zone, hour);
}

/** For after a player's change of zone: their reminder keeps its hour on the new clock. */
export async function followPlayersZone(needs: Needs, userId: string): Promise<void> {
  if (!(await findReminder(needs.db, userId))) return;
  const { timeZone } = await profileOf(needs, { userId, guildId: NO_SERVER, isDm: true });
  await retimeReminders(needs.db, { userId }, (hour) => nextHour(needs.now(), timeZone, hour));
}

/** The same for everyone who goes by a server's zone. */
export function followServersZone({ db, now }: Needs, server: Server): Promise<void> {
  const { guildId } = server;
  return retimeReminders(db, { guildId }, (hour) => nextHour(now(), timeZoneOf(server), hour));
}
