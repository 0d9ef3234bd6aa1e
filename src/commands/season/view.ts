import { roleMention } from 'discord.js';
import { dayAt } from '../../core/calendar.ts';
import type { Person } from '../../core/person.ts';
import { rankedBy } from '../../core/standings.ts';
import { plain, timestamp } from '../../discord/markdown.ts';
import { obstacleToGiving } from '../../discord/roles.ts';
import type { View } from '../../discord/view.ts';
import { datesText } from '../../i18n/formats.ts';
import type { Messages } from '../../i18n/messages.ts';
import { nameInPicture } from '../../services/faces/name.ts';
import type { PlacedPlayer } from '../../services/results/places.ts';
import { timeZoneOf } from '../../services/time-zone.ts';
import { findMembers } from '../../store/members.ts';
import { type Season, seasonsOf } from '../../store/seasons.ts';
import { titlesOf } from '../../store/titles.ts';
import type { Context } from '../kit/context.ts';
import { standingsButton } from '../leaderboard/ids.ts';
import { placesText } from '../views/champions.ts';
import { scoreOf, titleOf } from '../views/ranked.ts';
import { closesAt, isRunning } from './schedule.ts';

const SHOWN = { players: 5, pastSeasons: 4 };

/** The places are the podium's, with ties broken, so whoever is on top here would win. */
export async function seasonView(context: Context, t: Messages, season: Season): Promise<View> {
  const { db, faces, person, results, server, worker } = context;
  const { guildId, game, days, title } = season;
  const words = t.season.show;
  const zone = timeZoneOf(server);
  const today = dayAt(context.now(), zone);

  const scorers = (await results.tables.podium({ guildId, zone, days, game }))?.scorers ?? [];
  const isOwn = ({ player }: PlacedPlayer): boolean => player.id === person.id;
  const shown = scorers.filter((standing, index) => index < SHOWN.players || isOwn(standing));
  const contenders = await Promise.all(
    shown.map(async (standing) => ({
      portrait: await faces.portrait(t, standing.player, 'small'),
      place: standing.place ?? 1,
      score: scoreOf(t, server.ranking, standing),
      isChanged: standing.changed,
      isOwn: isOwn(standing),
    })),
  );

  const seasons = await seasonsOf(db, guildId);
  const past = await pastWinners(
    context,
    seasons.filter(({ id }) => id !== season.id),
  );
  const ranked = rankedBy(context.catalogues.of(guildId), game);
  const subtitle = `${ranked ? titleOf(t, ranked) : words.forgotten} · ${datesText(t, days)}`;
  const progress = progressOf(t, season, today);
  const winners = past.map(
    ({ title, champions }) => `${title}: ${champions.map(({ name }) => name).join(', ')}.`,
  );
  const alt = [
    `${title}, ${subtitle}. ${progress.label}.`,
    shown.length > 0 ? placesText(t, server.ranking, shown) : `${words.empty}.`,
    past.length > 0 && `${words.pastWinners}: ${winners.join(' ')}`,
  ];
  const data = await worker.draw('season', {
    title,
    subtitle,
    progress,
    contenders,
    empty: words.empty,
    past: {
      heading: words.pastWinners,
      seasons: past.map(({ title, champions }) => ({
        title,
        names: champions.map((champion) => nameInPicture(t, champion)),
      })),
    },
  });

  const awaited = seasons.filter(({ closed, lastDay }) => !closed && lastDay < today);
  const notes = [
    ...awaited.map((each) => words.podiumAt(plain(each.title), timestamp(closesAt(each)))),
    roleNote(context, t, season),
    season.repeats && ranked && words.repeats[season.repeats],
  ];
  return {
    content: notes.filter(Boolean).join('\n'),
    file: { name: 'season.png', alt: alt.filter(Boolean).join(' '), data },
    buttons: ranked ? [standingsButton(t, { period: 'season', game })] : [],
  };
}

/** Today counts as a day that is left. */
function progressOf(
  t: Messages,
  season: Season,
  today: number,
): { fraction: number; label: string } {
  const words = t.season.show;
  if (!isRunning(season, today)) return { fraction: 1, label: words.ended };
  const { firstDay, lastDay } = season;
  const left = lastDay - today + 1;
  return {
    fraction: (today - firstDay) / (lastDay - firstDay + 1),
    label: left === 1 ? words.lastDay : words.daysLeft(left),
  };
}

function roleNote({ client }: Context, t: Messages, season: Season): string | undefined {
  const { guildId, roleId } = season;
  if (!roleId) return undefined;
  const { causes, prize, refused } = t.season.role;
  const obstacle = obstacleToGiving(client, { guildId, roleId });
  return obstacle ? refused(roleMention(roleId), causes[obstacle]) : prize(roleMention(roleId));
}

async function pastWinners(
  { db, server: { guildId } }: Context,
  seasons: readonly Season[],
): Promise<{ title: string; champions: Person[] }[]> {
  const titles = await titlesOf(db, { guildId, period: 'season' });
  const people = await findMembers(
    db,
    guildId,
    titles.map(({ userId }) => userId),
  );
  return seasons
    .map(({ id, title }) => ({
      title,
      champions: titles
        .filter(({ seasonId }) => seasonId === id)
        .flatMap(({ userId }) => people.get(userId) ?? []),
    }))
    .filter(({ champions }) => champions.length > 0)
    .slice(0, SHOWN.pastSeasons);
}
