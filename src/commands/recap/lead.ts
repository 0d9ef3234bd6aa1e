import { plain } from '../../discord/markdown.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { App } from '../../services/app.ts';
import { timeZoneOf } from '../../services/time-zone.ts';
import { seasonsOf } from '../../store/seasons.ts';
import type { Server } from '../../store/servers.ts';
import { changeStandingMessage, type StandingMessage } from '../../store/standing-messages.ts';
import { namesOf } from '../views/champions.ts';
import { scoreOf } from '../views/ranked.ts';

/** Undefined unless the recap's day has put someone new on top of the season that it lay in. */
export async function leadChange(
  { db, results }: App,
  t: Messages,
  server: Server,
  { id, day, firstDay }: StandingMessage,
): Promise<string | undefined> {
  const { guildId } = server;
  const seasons = await seasonsOf(db, guildId);
  const season = seasons.find(({ days }) => days.first <= day && day <= days.last);
  if (!season) return undefined;
  // The lead rests on every day of the season, so a correction of any has to redraw the recap.
  const first = season.firstDay;
  if (first < firstDay) await changeStandingMessage(db, id, { firstDay: first });

  const query = { guildId, zone: timeZoneOf(server), game: season.game };
  const after = await results.tables.podium({ ...query, days: { first, last: day } });
  if (!after) return undefined;
  const before =
    day > first
      ? await results.tables.podium({ ...query, days: { first, last: day - 1 } })
      : undefined;
  const leaders = [before, after].map((podium) =>
    podium?.champions
      .map(({ player }) => player.id)
      .sort()
      .join(),
  );
  if (leaders[0] === leaders[1]) return undefined;
  const score = scoreOf(t, after.ranking, after.champions[0]);
  return t.season.lead(plain(season.title), namesOf(t, after.champions), score);
}
