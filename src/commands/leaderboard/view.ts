import { dayAt, periodAround, periodBefore } from '../../core/calendar.ts';
import { idOf, type Ranked } from '../../core/standings.ts';
import type { View } from '../../discord/view.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { LeaderboardView, TableRow } from '../../render/leaderboard.ts';
import { nameInPicture } from '../../services/faces/name.ts';
import type { Standing } from '../../services/results/standings.ts';
import { timeZoneOf } from '../../services/time-zone.ts';
import { mostPlayedGames } from '../../store/standings.ts';
import type { Context } from '../kit/context.ts';
import { controls, type Selection, sortsOf } from './controls.ts';
import { columnsOf, describeRow, movementOf, notesOf, periodName, titleOf } from './wording.ts';

/** Periods follow the server's clock, so that everyone there sees the same table. */
export async function leaderboardView(
  context: Context,
  t: Messages,
  asked: Selection,
): Promise<View> {
  const { db, faces, person, results, server, colours, worker } = context;
  const { period, day } = asked;
  const catalogue = context.catalogues.of(server.guildId);
  // A game can be forgotten while its table is still in the channel.
  const rankedBy = (id: string): Ranked => (id === 'hangman' ? id : (catalogue.game(id) ?? 'all'));
  const game = rankedBy(asked.game);
  const sort = sortsOf(asked.game).includes(asked.sort) ? asked.sort : 'points';
  const zone = timeZoneOf(server);
  const seenFrom = day ?? dayAt(context.now(), zone);
  const { rows, own, players, page, pages, minimumGames } = await results.standings({
    guildId: server.guildId,
    zone,
    game: idOf(game),
    sort,
    days: periodAround(seenFrom, period),
    previous: periodBefore(seenFrom, period),
    askerId: person.id,
    page: asked.page,
  });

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
  const notes = players > 0 ? notesOf(t, game, minimumGames) : [];
  const view: LeaderboardView = {
    title,
    period: periodName(t, period, day),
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
  const games = [...new Set(['all', 'hangman', ...playedGames, idOf(game)])].map((value) => ({
    value,
    label: titleOf(t, rankedBy(value)),
  }));
  const data = await worker.draw('leaderboard', view);
  return {
    file: { name: 'leaderboard.png', alt: alt.filter(Boolean).join(' '), data },
    rows: controls(
      t,
      { game: idOf(game), period, day, sort, page, askerId: person.id },
      { games, pages },
    ),
  };
}
