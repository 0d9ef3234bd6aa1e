import { averagedScore, type DailyGame, MAX_POINTS } from '../../core/dailies/index.ts';
import { daysOfYear } from '../../core/year/days.ts';
import { longestRun, type Rivalry, total } from '../../core/year/facts.ts';
import type { View } from '../../discord/view.ts';
import { numberText } from '../../i18n/formats.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { DayLook, YearCalendarView } from '../../render/year/calendar.ts';
import { loadOwnRivalry } from '../../services/results/year.ts';
import { timeZoneOf } from '../../services/time-zone.ts';
import {
  type CountingResult,
  gamesOfPlayer,
  loadHistory,
  type ResultsOwner,
} from '../../store/results.ts';
import { NO_SERVER } from '../../store/tables.ts';
import type { Context } from '../kit/context.ts';
import { bestMonthHighlight, ownStreakHighlight, rivalryHighlight } from './highlights.ts';
import { aboutPresentMembers, portraitsOf } from './people.ts';
import {
  averageFigure,
  calendarPicture,
  countFigure,
  type Figure,
  highlightPictures,
  oneUnderAnother,
} from './pictures.ts';
import { gameSoFar, type Subject } from './subject.ts';

/** The asker's results of one year in one game. */
export interface OwnYear {
  readonly year: number;
  readonly game: DailyGame;
  /** All that they played that year, most played first. */
  readonly games: readonly DailyGame[];
  readonly history: readonly CountingResult[];
}

/** In the game with this id if they played it, and otherwise in the one that they played most. */
export async function loadOwnYear(
  { catalogues, db, person, server: { guildId } }: Context,
  year: number,
  gameId: string | undefined,
): Promise<OwnYear | undefined> {
  // It can be shared, so in a server it rests on what others may see there.
  const seenFrom = guildId === NO_SERVER ? undefined : guildId;
  const owner: ResultsOwner = { userId: person.id, seenFrom, days: daysOfYear(year) };
  const catalogue = catalogues.of(guildId);
  const games = (await gamesOfPlayer(db, owner)).flatMap((id) => catalogue.game(id) ?? []);
  const game = games.find(({ id }) => id === gameId) ?? games[0];
  return game && { year, game, games, history: await loadHistory(db, owner, game) };
}

export async function ownYearView(context: Context, t: Messages, own: OwnYear): Promise<View> {
  const { colours, faces, person, server, today, worker } = context;
  const { year, game, history } = own;
  const subject = { t, colours, game, year, today };
  const { place, rivalry } = await amongOthers(context, subject);
  const portrait = await faces.portrait(t, person);
  const rivalOf = await portraitsOf(context, t, server.guildId, rivalry?.userIds ?? []);
  const heading = { year, colours, portrait, title: portrait.name, subtitle: gameSoFar(subject) };
  const days = history.map((result) => ({
    day: result.day,
    played: 1,
    wins: Number(result.won),
    averaged: averagedScore(result),
  }));
  const crowns = history.filter(({ crown }) => crown).length;
  const played = new Map(history.map((result) => [result.day, lookOf(result)]));
  const calendar = await calendarPicture(worker, subject, {
    heading,
    figures: [
      ...(place ? [place] : []),
      countFigure(subject, t.stats.played, history.length),
      averageFigure(subject, total(days)),
      ...(crowns > 0 ? [countFigure(subject, t.year.figures.crowns, crowns)] : []),
    ],
    played,
    legend: legendOf(t, new Set(played.values())),
  });
  const run = longestRun(history.filter(({ won }) => won).map(({ day }) => day));
  const highlights = await highlightPictures(worker, subject, heading, [
    run && ownStreakHighlight(subject, run),
    bestMonthHighlight(subject, days),
    rivalry && rivalryHighlight(subject, rivalry, rivalOf),
  ]);
  // The calendar is the one to be on screen above Share.
  return oneUnderAnother([...highlights, calendar].map((file) => ({ file })));
}

async function amongOthers(
  context: Context,
  { t, game, year, today }: Subject,
): Promise<{ place?: Figure; rivalry?: Rivalry | undefined }> {
  const { longReads, person, results, server } = context;
  const { guildId, ranking } = server;
  if (guildId === NO_SERVER) return {};
  const { own, players } = await results.tables.standings({
    guildId,
    zone: timeZoneOf(server),
    game: game.id,
    days: daysOfYear(year),
    sort: ranking,
    breaksTies: true,
    askerId: person.id,
    pageSize: 1,
  });
  if (!own?.place || players < 2) return {};
  const db = await longReads.for({ guildId, userId: person.id });
  const player = { userId: person.id, points: own.points };

  return {
    place: { value: `#${own.place}`, label: t.year.outOf(numberText(t, players)) },
    rivalry: await aboutPresentMembers(
      context,
      guildId,
      () => loadOwnRivalry(db, { guildId, game, year, today }, player),
      (found) => found?.userIds.slice(1) ?? [],
    ),
  };
}

function lookOf({ won, crown, points }: CountingResult): DayLook {
  if (!won) return 'alarm';
  return crown ? 'crown' : (points - 1) / (MAX_POINTS - 1);
}

function legendOf(t: Messages, looks: ReadonlySet<DayLook>): YearCalendarView['legend'] {
  const { lost, crown, hard, easy } = t.year.legend;
  const keys = [
    ['alarm', { label: lost }],
    ['crown', { label: crown }],
  ] as const;
  return [
    ...keys.filter(([look]) => looks.has(look)),
    [{ label: hard }, 0, 0.5, 1, { label: easy }],
  ];
}
