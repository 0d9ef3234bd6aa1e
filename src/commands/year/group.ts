import type { DailyGame } from '../../core/dailies/index.ts';
import { idOf } from '../../core/standings.ts';
import { daysOfYear } from '../../core/year/days.ts';
import { SHADES, shadesOf, total } from '../../core/year/facts.ts';
import type { Panel, Upload, View } from '../../discord/view.ts';
import type { DayLook } from '../../render/year/calendar.ts';
import type { YearHeading } from '../../render/year/heading.ts';
import type { App } from '../../services/app.ts';
import type { Podium } from '../../services/results/podium.ts';
import { type GroupYear, loadGroupYear } from '../../services/results/year.ts';
import { timeZoneOf } from '../../services/time-zone.ts';
import type { BackgroundWorker } from '../../services/worker/index.ts';
import type { Server } from '../../store/servers.ts';
import { resultsByGame } from '../../store/year.ts';
import { podiumPanel } from '../views/champions.ts';
import {
  comebackHighlight,
  hardestHighlight,
  rivalryHighlight,
  streakHighlight,
} from './highlights.ts';
import { ownYearButton } from './ids.ts';
import { aboutPresentMembers, portraitsOf, serverName } from './people.ts';
import {
  averageFigure,
  calendarPicture,
  countFigure,
  highlightPictures,
  oneUnderAnother,
} from './pictures.ts';
import { gameSoFar, isOver, type Subject } from './subject.ts';

interface Request extends Omit<Subject, 'game'> {
  readonly server: Server;
  /** By default the one that was played most. */
  readonly game?: DailyGame | undefined;
  /** Whose flood limit the work counts toward. */
  readonly userId?: string | undefined;
  /** With fewer days played, there is nothing to show. */
  readonly fewestDays?: number;
}

interface Review extends GroupYear {
  readonly game: DailyGame;
  readonly podium?: Podium | undefined;
  readonly resultsInOtherGames: number;
}

/** The podium comes last: it is the climax, and the end of a message is what a phone shows. */
export async function groupYear(app: App, request: Request): Promise<View | undefined> {
  const { t, colours, year, server, userId, fewestDays = 1 } = request;
  const { guildId } = server;
  const review = await aboutPresentMembers(
    app,
    guildId,
    () => loadReview(app, request),
    (found) => (found ? namedIn(found) : []),
  );
  if (!review || review.days.length < fewestDays) return undefined;

  const { game, days, streaks, hardest, rivalry, comeback, podium } = review;
  const subject = { ...request, game };
  const worker = app.worker.for({ guildId, userId });
  const heading = {
    year,
    colours,
    title: serverName(app, t, guildId),
    subtitle: gameSoFar(subject),
  };
  const portraitOf = await portraitsOf(app, t, guildId, namedIn(review));
  const calendar = await groupCalendar(worker, subject, heading, review);
  const highlights = await highlightPictures(worker, subject, heading, [
    streakHighlight(subject, streaks, portraitOf),
    hardest && hardestHighlight(subject, hardest, days),
    rivalry && rivalryHighlight(subject, rivalry, portraitOf),
    comeback && comebackHighlight(subject, comeback, portraitOf),
  ]);
  const hasContest = podium && review.players > 1;
  const finale = hasContest ? [await yearPodium(app, subject, guildId, podium)] : [];
  return {
    ...oneUnderAnother([...[calendar, ...highlights].map((file) => ({ file })), ...finale]),
    buttons: [ownYearButton(t, subject)],
  };
}

async function loadReview(app: App, request: Request): Promise<Review | undefined> {
  const { server, userId, year, today } = request;
  const { guildId } = server;
  const days = daysOfYear(year);
  // First, as it finds out which of the best players have left.
  const podium = await app.results.tables.podium({
    guildId,
    zone: timeZoneOf(server),
    days,
    game: request.game?.id,
  });
  const db = await app.longReads.for({ guildId, userId });
  const played = await resultsByGame(db, { guildId, days });
  const id = podium ? idOf(podium.game) : played[0]?.game;
  const game = request.game ?? (id && app.catalogues.of(guildId).game(id));
  if (!game) return undefined;
  const others = played.filter((each) => each.game !== game.id);
  return {
    ...(await loadGroupYear(db, { guildId, game, year, today })),
    game,
    podium,
    resultsInOtherGames: others.reduce((sum, each) => sum + each.played, 0),
  };
}

function namedIn({ streaks, rivalry, comeback }: GroupYear): string[] {
  const holders = [...streaks, ...(comeback ? [comeback] : [])].map(({ userId }) => userId);
  return [...holders, ...(rivalry?.userIds ?? [])];
}

export function groupCalendar(
  worker: BackgroundWorker,
  subject: Subject,
  heading: YearHeading,
  {
    game,
    days,
    players,
    hardest,
    resultsInOtherGames,
  }: Omit<Review, 'streaks' | 'rivalry' | 'comeback'>,
): Promise<Upload> {
  const { figures, legend, ...words } = subject.t.year;
  const strengthOf = (shade: number): number => shade / (SHADES - 1);
  const played = new Map<number, DayLook>(
    [...shadesOf(game.scoring, days)].map(([day, shade]) => [day, strengthOf(shade)]),
  );
  if (hardest) played.set(hardest.day, 'alarm');
  const scale = Array.from({ length: SHADES }, (_, shade) => strengthOf(shade));
  const sums = total(days);
  const notes = [
    words.daysPlayed(days.length),
    resultsInOtherGames > 0 && words.inOtherGames(resultsInOtherGames),
  ];
  return calendarPicture(worker, subject, {
    heading,
    figures: [
      countFigure(subject, figures.results, sums.played),
      countFigure(subject, figures.players, players),
      averageFigure(subject, sums),
    ],
    played,
    legend: [
      ...(hardest ? [['alarm', { label: legend.hardest }] as const] : []),
      [{ label: legend.hard }, ...scale, { label: legend.easy }],
    ],
    note: notes.filter(Boolean).join(' · '),
  });
}

function yearPodium(app: App, subject: Subject, guildId: string, podium: Podium): Promise<Panel> {
  const { t, game, year } = subject;
  return podiumPanel(app, t, {
    guildId,
    podium,
    title: (isOver(subject) ? t.year.champions : t.year.leaders)(year),
    subtitle: `${game.name} · ${serverName(app, t, guildId)}`,
    fileName: `year-${year}-podium.png`,
  });
}
