import { momentOf } from '../../core/calendar.ts';
import { ACTIVITY_GAME } from '../../core/dailies/index.ts';
import { activityRecapsSince } from '../../store/activity.ts';
import type { Server } from '../../store/servers.ts';
import type { Db } from '../../store/tables.ts';
import { timeZoneOf } from '../time-zone.ts';
import type { Catalogues } from './catalogues.ts';

/** The hour, on the server's clock, up to which its recap waits for the Activity's. */
export const ACTIVITY_AWAITED_UNTIL = 14;
/** A server where the Activity has been silent for this many days has stopped using it. */
const SILENT_DAYS = 3;

/** Whether the Wordle Activity posts in a server, and has yet to tell who played on `day`. */
export async function awaitsActivity(
  { catalogues, db }: { readonly catalogues: Catalogues; readonly db: Db },
  server: Server,
  day: number,
): Promise<boolean> {
  if (!server.tracking || catalogues.of(server.guildId).isOff(ACTIVITY_GAME)) return false;
  const zone = timeZoneOf(server);
  const recaps = await activityRecapsSince(
    db,
    server.guildId,
    momentOf(day + 1 - SILENT_DAYS, zone),
  );
  const endedAt = momentOf(day + 1, zone);
  const hasCome = recaps.some((recap) => recap.sentAt >= endedAt || recap.day === day);
  return recaps.length > 0 && !hasCome;
}
