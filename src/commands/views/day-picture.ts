import { type DailyGame, gridOf, puzzleNumber } from '../../core/dailies/index.ts';
import type { Upload } from '../../discord/view.ts';
import { dateText } from '../../i18n/formats.ts';
import type { Messages } from '../../i18n/messages.ts';
import { puzzleTitle, scoreFigure, scoreText, unitName } from '../../i18n/scores.ts';
import { BEST_SHOWN, type DayPuzzle, type DayScore, type DayView } from '../../render/day/view.ts';
import type { App } from '../../services/app.ts';
import type { Faces } from '../../services/faces/index.ts';
import type { PlayerResult } from '../../store/results.ts';
import type { Server } from '../../store/servers.ts';
import { barsOf } from './distribution.ts';
import { fitting } from './presentation.ts';

/** A puzzle with more players shows their distribution and the best of them. */
const MOST_SHOWN_IN_FULL = 20;
/** Five lines of faces. Each costs a request for its avatar. */
const MOST_WINNERS_SHOWN = 60;
/** Of the 1,024 characters of an alt text, what the puzzles share. */
const ALT_ROOM = 960;

export interface PlayedPuzzle {
  readonly game: DailyGame;
  readonly day: number;
  /** Best first. */
  readonly results: readonly PlayerResult[];
}

interface PlayedDay {
  readonly server: Server;
  readonly day: number;
  readonly puzzles: readonly PlayedPuzzle[];
  readonly streak: number;
  /** The day of the week, if none is given. */
  readonly title?: string | undefined;
}

/** One day's results by puzzle, the most played first. */
export function puzzlesOf(results: readonly PlayerResult[], day: number): PlayedPuzzle[] {
  return [...new Set(results.map(({ game }) => game))]
    .map((game) => ({ game, day, results: results.filter((result) => result.game === game) }))
    .sort((a, b) => b.results.length - a.results.length);
}

/** Results hold no letters, so the picture spoils nothing. */
export async function dayPicture(
  { faces, worker }: App,
  t: Messages,
  { server, day, puzzles, streak, title }: PlayedDay,
): Promise<Omit<Upload, 'name'>> {
  const weekday = dateText(t, day, { weekday: 'long' }).replace(/^./u, (first) =>
    first.toUpperCase(),
  );
  const view: DayView = {
    title: title ?? weekday,
    subtitle: dateText(t, day, { dateStyle: title ? 'full' : 'long' }),
    streak,
    puzzles: await Promise.all(puzzles.map((puzzle) => drawnPuzzle(faces, t, puzzle))),
    absence: t.today.empty,
    changedNote: t.leaderboard.notes.changed,
    colours: server.colours ?? 'normal',
  };
  const described = puzzles.map((puzzle) => describe(t, puzzle, ALT_ROOM / puzzles.length));
  return {
    alt: `${dateText(t, day, { dateStyle: 'full' })}. ${described.join(' ') || view.absence}`,
    data: await worker.for({ guildId: server.guildId }).draw('day', view),
  };
}

async function drawnPuzzle(faces: Faces, t: Messages, puzzle: PlayedPuzzle): Promise<DayPuzzle> {
  const { game, results } = puzzle;
  const isCrowd = results.length > MOST_SHOWN_IN_FULL;
  const winners = results.filter(({ crown }) => crown).length;
  const best = Math.max(BEST_SHOWN, Math.min(winners, MOST_WINNERS_SHOWN));
  const shown = isCrowd ? results.slice(0, best) : results;
  const { name, scoring } = game;
  const { unit, outOf } = scoring;
  const players = t.leaderboard.players(results.length);
  const toScore = async (result: PlayerResult): Promise<DayScore> => ({
    portrait: await faces.portrait(t, result.player, 'small'),
    score: scoreFigure(t, result),
    won: result.won,
    crown: result.crown,
    isChanged: result.changed,
    grid: gridOf(result),
  });
  return {
    game: name,
    title: puzzleNumber(puzzle) === null ? name : puzzleTitle(t, puzzle),
    // A time or a fraction explains itself, and a bare number does not.
    summary: unit === 'seconds' || outOf ? players : `${unitName(t, game)} · ${players}`,
    players: results.length,
    scores: await Promise.all(shown.map(toScore)),
    winnersLeftOut: Math.max(0, winners - shown.length),
    distribution: barsOf(t, game, results),
  };
}

function describe(t: Messages, puzzle: PlayedPuzzle, room: number): string {
  const { game, results } = puzzle;
  const spread =
    results.length > MOST_SHOWN_IN_FULL
      ? barsOf(t, game, results).map(({ label, count }) => `${count} × ${label}`)
      : [];
  const heading = puzzleTitle(t, puzzle) + (spread.length > 0 ? ` (${spread.join(', ')})` : '');
  const scores = results.map((result) => ` ${result.player.name} ${markedScore(t, result)}`);
  const shown = fitting(t, scores, room - heading.length).map((score) => score.trim());
  return `${heading}: ${shown.join(', ')}.`;
}

function markedScore(t: Messages, result: PlayerResult): string {
  return scoreText(t, result) + (result.changed ? ` (${t.leaderboard.changed})` : '');
}
