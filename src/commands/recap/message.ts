import { periodAround } from '../../core/calendar.ts';
import type { Panel, View } from '../../discord/view.ts';
import type { Messages } from '../../i18n/messages.ts';
import { puzzleTitle, scoreText } from '../../i18n/scores.ts';
import type { App } from '../../services/app.ts';
import type { Server } from '../../store/servers.ts';
import { groupStreak } from '../../store/standings.ts';
import { serverMessages } from '../kit/context.ts';
import { standingsButton } from '../leaderboard/ids.ts';
import { remindButton } from '../reminders/ids.ts';
import { dayFileName } from '../shared/day-messages.ts';
import { playButton } from '../solo/ids.ts';
import { dayPicture, type PlayedPuzzle, puzzlesOf } from '../views/day-picture.ts';
import { ACCENT, fitting, legendOf } from '../views/presentation.ts';
import { championPanels } from './champions.ts';
import { namesOf } from './names.ts';
import { wordLines } from './words.ts';

/** Of the 4,096 characters of an embed's text. The rest is for the streak and the words. */
const ROOM_FOR_WINNERS = 3400;

export interface Coverage {
  readonly day: number;
  /** The champions are those of the periods that ended from this day up to `day`. */
  readonly championsFrom: number;
}

/** Undefined if nobody played that day and there is no champion to name. */
export async function recapView(
  app: App,
  server: Server,
  { day, championsFrom }: Coverage,
): Promise<View | undefined> {
  const t = serverMessages(app, server);
  const results = await resultsPanel(app, t, server, day);
  const champions = await championPanels(app, t, server, { first: championsFrom, last: day });
  const [first, ...panels] = results ? [results, ...champions] : champions;
  if (!first?.file) return undefined;
  // On a Monday, this week's table is still empty.
  const period = periodAround(day, 'week').last === day ? 'last-week' : 'week';
  return {
    embed: first.embed,
    file: { ...first.file, name: dayFileName('recap', day) },
    panels,
    buttons: [playButton(t), standingsButton(t, { period }), remindButton(t)],
  };
}

async function resultsPanel(
  app: App,
  t: Messages,
  server: Server,
  day: number,
): Promise<Panel | undefined> {
  const { db, results } = app;
  const puzzles = puzzlesOf(await results.ofDay(server.guildId, day), day);
  if (puzzles.length === 0) return undefined;
  const streak = await groupStreak(db, server.guildId, day);
  const winners = puzzles.map((puzzle) => winnersLine(t, puzzle));
  const lines = [
    ...fitting(t, winners, ROOM_FOR_WINNERS),
    t.recap.streak(streak),
    ...(await wordLines(app, t, server, { day, puzzles })),
  ];
  const picture = await dayPicture(app, t, { server, day, puzzles, streak });
  return {
    embed: {
      title: t.recap.title,
      color: ACCENT.won,
      description: lines.join('\n'),
      footer: legendOf(t, server.colours),
    },
    file: { name: dayFileName('recap', day), ...picture },
  };
}

function winnersLine(t: Messages, puzzle: PlayedPuzzle): string {
  const title = puzzleTitle(t, puzzle);
  const winners = puzzle.results.filter(({ crown }) => crown);
  if (!winners[0]) return t.recap.noWinner(title);
  // Without the detail, as one winner's hard mode is not the others'.
  const { game, won, score } = winners[0];
  return t.recap.winners(title, namesOf(t, winners), scoreText(t, { game, won, score }));
}
