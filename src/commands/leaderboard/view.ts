import { dayAt } from '../../core/calendar.ts';
import { idOf, type Ranked, ROUND_GAMES, rankedBy } from '../../core/standings.ts';
import type { View } from '../../discord/view.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { LeaderboardView, TableRow } from '../../render/leaderboard.ts';
import { nameInPicture } from '../../services/faces/name.ts';
import type { Standing } from '../../services/results/standings.ts';
import { timeZoneOf } from '../../services/time-zone.ts';
import { latestSeason } from '../../store/seasons.ts';
import { mostPlayedGames } from '../../store/standings.ts';
import type { Context } from '../kit/context.ts';
import { titleOf } from '../views/ranked.ts';
import { controls, type Selection, sortsOf } from './controls.ts';
import { TABLE_PERIODS } from './ids.ts';
import { periodSpan, seasonSpan } from './span.ts';
import { columnsOf, describeRow, movementOf, notesOf } from './wording.ts';

/** Periods follow the server's clock, so that everyone there sees the same table. */
export async function leaderboardView(
  context: Context,
  t: Messages,
  asked: Selection,
): Promise<View> {
  const { db, faces, person, results, server, colours, worker } = context;
  const catalogue = context.catalogues.of(server.guildId);
  // A game can be forgotten while its table is still in the channel.
  const gameOf = (id: string): Ranked => rankedBy(catalogue, id) ?? 'all';
  const game = gameOf(asked.game);
  const sort = sortsOf(asked.game).includes(asked.sort) ? asked.sort : server.ranking;
  const zone = timeZoneOf(server);
  const today = dayAt(context.now(), zone);
  const season = await latestSeason(db, server.guildId);
  const { day } = asked;
  const period = asked.period === 'season' ? 'week' : asked.period;
  const isSeason = season !== undefined && asked.period === 'season';
  const span = isSeason ? seasonSpan(season, today) : periodSpan(t, period, today, day);
  const table = await results.tables.standings({
    guildId: server.guildId,
    zone,
    game: idOf(game),
    sort,
    days: span.days,
    previous: span.previous,
    askerId: person.id,
    page: asked.page,
  });

  const { rows, own, players, page, pages } = table;
  const isOwn = ({ player }: Standing): boolean => player.id === person.id;
  const shown = own && !rows.some(isOwn) ? [...rows, own] : rows;
  const columns = columnsOf(t, game, sort);
  const toRow = async (standing: Standing): Promise<TableRow> => ({
    portrait: await faces.portrait(t, isOwn(standing) ? person : standing.player, 'small'),
    place: standing.place,
    hasScored: (standing[sort] ?? 0) > 0 || sort === 'average',
    movement: movementOf(standing),
    form: standing.form,
    figures: columns.map(({ figure }) => figure(standing)),
    isChanged: standing.changed,
    isOwn: isOwn(standing),
  });
  const drawn = await Promise.all(shown.map(toRow));

  const words = t.leaderboard;
  const absence = (name: string): string | undefined => {
    if (players === 0) return words.empty;
    return own ? undefined : words.unplaced(name);
  };
  const title = titleOf(t, game);
  const subtitle = pages > 1 ? words.page(page, pages) : words.players(players);
  const notes = players > 0 ? notesOf(t, game, sort, table) : [];
  const view: LeaderboardView = {
    title,
    period: span.name,
    subtitle,
    formHeading: words.headings.form,
    columns: columns.map(({ heading, isSorted }) => ({ heading, isSorted })),
    rows: drawn.slice(0, rows.length),
    own: drawn[rows.length],
    absence: absence(nameInPicture(t, person)),
    notes,
    changedNote: words.notes.changed,
    colours,
  };
  const alt = [
    `${[title, view.period, words.sorts[sort], subtitle].join(' · ')}.`,
    ...shown.map((standing) => describeRow(t, standing, columns)),
    absence(person.name),
    ...notes,
  ];
  const playedGames = await mostPlayedGames(db, server.guildId);
  const games = [...new Set(['all', ...ROUND_GAMES, ...playedGames, idOf(game)])].map((value) => ({
    value,
    label: titleOf(t, gameOf(value)),
  }));
  const periods = TABLE_PERIODS.filter((each) => season !== undefined || each !== 'season');
  const data = await worker.draw('leaderboard', view);
  return {
    file: { name: 'leaderboard.png', alt: alt.filter(Boolean).join(' '), data },
    rows: controls(
      t,
      {
        game: idOf(game),
        period: isSeason ? 'season' : period,
        day,
        sort,
        page,
        askerId: person.id,
      },
      { games, periods, periodName: span.name, pages },
    ),
  };
}
