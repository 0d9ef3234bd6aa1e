import { inBatches } from '../../core/batches.ts';
import { isoDate, MINUTE } from '../../core/calendar.ts';
import { overEverywhereAt } from '../../core/wordle/daily-clock.ts';
import { MAX_BUTTONS } from '../../discord/controls.ts';
import { missingInChannel } from '../../discord/permissions.ts';
import type { Panel } from '../../discord/view.ts';
import type { Messages } from '../../i18n/messages.ts';
import { puzzleTitle, scoreText } from '../../i18n/scores.ts';
import type { App } from '../../services/app.ts';
import type { Drawing } from '../../services/live/standing.ts';
import { findRecapSchedule } from '../../store/recaps.ts';
import { loadServer, type Server } from '../../store/servers.ts';
import type { StandingMessage } from '../../store/standing-messages.ts';
import { groupStreak } from '../../store/standings.ts';
import { gamesButton } from '../games/ids.ts';
import { serverDay, serverMessages } from '../kit/context.ts';
import { standingsButton } from '../leaderboard/ids.ts';
import { remindButton } from '../reminders/ids.ts';
import { seasonButton } from '../season/ids.ts';
import { playButton } from '../solo/ids.ts';
import { everyoneButtons } from '../today/ids.ts';
import { namesOf } from '../views/champions.ts';
import { dayPicture, type PlayedPuzzle, puzzlesOf } from '../views/day-picture.ts';
import { ACCENT, fitting, legendOf } from '../views/presentation.ts';
import { championPanels, roundChampionLines } from './champions.ts';
import { leadChange } from './lead.ts';
import { wordLines } from './words.ts';

/** Of the 6,000 characters of a message's embeds. The rest is for the words and the champions. */
const ROOM_FOR_WINNERS = 2400;
const RETRY_MS = { behind: 2000, refused: 10 * MINUTE };

/** A recap shows nothing while nobody has played its day and there is no champion to name. */
export async function drawRecap(app: App, message: StandingMessage): Promise<Drawing> {
  const { guildId, day, championsFrom, messageId } = message;
  const server = await loadServer(app.db, guildId);
  const heldBack = messageId === null && (await holdBack(app, server, message));
  if (heldBack) return heldBack;

  const wordAt = overEverywhereAt(day);
  const changesAt = wordAt > app.now() ? wordAt : undefined;
  const t = serverMessages(app, server);
  const results = await app.results.tables.ofDay(guildId, day);
  const ofDay = await resultsPanel(app, t, server, { day, puzzles: puzzlesOf(results, day) });
  const days = { first: championsFrom ?? day, last: day };
  const champions = await championPanels(app, t, server, days);
  const lead = await leadChange(app, t, server, message);
  const news = [...(await roundChampionLines(app, t, server, days)), ...(lead ? [lead] : [])];
  const [first, ...panels] = [...(ofDay ? [ofDay] : []), ...champions, ...newsPanels(news)];
  if (!first) return {};
  const file = first.file && { ...first.file, name: `recap-${isoDate(day)}.png` };
  const buttons = [
    playButton(t),
    gamesButton(t),
    standingsButton(t, { day }),
    remindButton(t),
    ...(lead ? [seasonButton(t)] : []),
    ...everyoneButtons(t, day, results.length),
  ];
  return {
    view: { embed: first.embed, file, panels, rows: inBatches(buttons, MAX_BUTTONS) },
    changesAt,
  };
}

/** Undefined if a recap that is not up yet may be posted now. */
async function holdBack(
  { client, db, log, now, results }: App,
  server: Server,
  { guildId, channelId, day, posting }: StandingMessage,
): Promise<Drawing | undefined> {
  const schedule = await findRecapSchedule(db, guildId);
  const isWanted = schedule?.channelId === channelId && schedule.dueAt !== null;
  if (!isWanted || day < serverDay({ now }, server) - 1) return {};
  // Showing nothing would take down a copy that an earlier attempt has left.
  if (posting) return undefined;
  if (!(await results.isCaughtUp(guildId))) return { changesAt: now() + RETRY_MS.behind };
  // Read Message History is needed too: without it, a recap that is already there stays unseen.
  const missing = missingInChannel(client, channelId, 'recap');
  if (missing.length === 0) return undefined;
  log.warn({ server: guildId, missing }, 'Could not post a recap');
  return { changesAt: now() + RETRY_MS.refused };
}

async function resultsPanel(
  app: App,
  t: Messages,
  server: Server,
  { day, puzzles }: { day: number; puzzles: readonly PlayedPuzzle[] },
): Promise<Panel | undefined> {
  if (puzzles.length === 0) return undefined;
  const streak = await groupStreak(app.db, server.guildId, day);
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
    file: { name: 'day.png', ...picture },
  };
}

function newsPanels(lines: readonly string[]): Panel[] {
  return lines.length > 0 ? [{ embed: { color: ACCENT.won, description: lines.join('\n') } }] : [];
}

function winnersLine(t: Messages, puzzle: PlayedPuzzle): string {
  const title = puzzleTitle(t, puzzle);
  const winners = puzzle.results.filter(({ crown }) => crown);
  if (!winners[0]) return t.recap.noWinner(title);
  // Without the detail, as one winner's hard mode is not the others'.
  const { game, won, score } = winners[0];
  return t.recap.winners(title, namesOf(t, winners), scoreText(t, { game, won, score }));
}
