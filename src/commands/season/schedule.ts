import { lastDayOfEdition } from '../../core/seasons.ts';
import { rankedBy } from '../../core/standings.ts';
import { overEverywhereAt } from '../../core/wordle/daily-clock.ts';
import { missingInChannel } from '../../discord/permissions.ts';
import type { App } from '../../services/app.ts';
import { findRecapSchedule } from '../../store/recaps.ts';
import { addSeason, changeOpenSeason, latestSeason, type Season } from '../../store/seasons.ts';
import { addStandingMessage } from '../../store/standing-messages.ts';
import { outdateTitles, reviewBy } from '../../store/title-reviews.ts';

export function isRunning({ closed, lastDay }: Season, today: number): boolean {
  return !closed && lastDay >= today;
}

/** Its results are in once its last day is over in every time zone, as a player may be in any. */
export function closesAt({ lastDay }: Season): number {
  return overEverywhereAt(lastDay);
}

/** Continues a series up to `today`, also through an outage of several seasons. */
export async function currentSeason(
  app: App,
  guildId: string,
  today: number,
): Promise<Season | undefined> {
  const latest = await latestSeason(app.db, guildId);
  if (!latest?.repeats || latest.lastDay >= today) return latest;
  // A game that the server has forgotten ends its series.
  if (!rankedBy(app.catalogues.of(guildId), latest.game)) return latest;
  const { title, days, closed, ...series } = latest;
  const edition = latest.edition + 1;
  await addSeason(app.db, {
    ...series,
    id: `${latest.id.replace(/-.*/, '')}-${edition}`,
    number: latest.number + 1,
    edition,
    firstDay: latest.lastDay + 1,
    lastDay: lastDayOfEdition(latest.anchorDay, latest.repeats, edition),
  });
  return currentSeason(app, guildId, today);
}

export function podiumId({ id }: Season): string {
  return `season:${id}`;
}

/** Has its podium posted and its title awarded. Gives the podium's channel, to one caller only. */
export async function closeSeason(
  app: App,
  season: Season,
  changes: Partial<Pick<Season, 'lastDay' | 'repeats'>> = {},
): Promise<string | undefined> {
  const { db, now, standing } = app;
  const { guildId, firstDay, lastDay } = { ...season, ...changes };
  const channelId = await podiumChannel(app, season);
  const podium = { id: podiumId(season), kind: 'season', guildId } as const;
  const hasClosed = await db.transaction().execute(async (tx) => {
    if (!(await changeOpenSeason(tx, season.id, { ...changes, closed: 1 }))) return false;
    await addStandingMessage(tx, { ...podium, channelId, firstDay, day: lastDay, redrawAt: now() });
    await outdateTitles(tx, guildId, lastDay);
    await reviewBy(tx, guildId, now());
    return true;
  });
  standing.refresh(podium);
  return hasClosed ? channelId : undefined;
}

async function podiumChannel({ client, db }: App, season: Season): Promise<string> {
  const recap = await findRecapSchedule(db, season.guildId);
  const channelId = recap?.dueAt === null ? undefined : recap?.channelId;
  const isUsable = channelId && missingInChannel(client, channelId, 'post').length === 0;
  return isUsable ? channelId : season.channelId;
}
