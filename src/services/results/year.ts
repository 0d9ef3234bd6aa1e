import type { DailyGame } from '../../core/dailies/index.ts';
import { daysOfYear, lengthOf, monthsOfYear } from '../../core/year/days.ts';
import {
  AT_LEAST,
  bestComeback,
  type Comeback,
  type Contender,
  closestRivalry,
  type DaySums,
  hardestDay,
  pairsOf,
  type Rivalry,
} from '../../core/year/facts.ts';
import type { Db } from '../../store/tables.ts';
import {
  contender,
  longestRuns,
  playersNear,
  progressOfPlayers,
  type Run,
  sumsByDay,
  type YearScope,
} from '../../store/year.ts';

/** Rivals are looked for among this many players: the first of the table, or those around one. */
const CONTENDERS = 10;
/** One more than a picture has faces for, to know that there are others. */
const STREAK_HOLDERS = 4;
/** A player can have many runs of the record's length, but fewer than one in two days. */
const RUNS_READ = STREAK_HOLDERS * (366 / 2);

export interface YearQuery {
  readonly guildId: string;
  readonly game: DailyGame;
  readonly year: number;
  readonly today: number;
}

export interface GroupYear {
  readonly days: readonly DaySums[];
  readonly players: number;
  /** All equally long, and one a player. */
  readonly streaks: readonly Run[];
  readonly hardest: DaySums | undefined;
  readonly rivalry: Rivalry | undefined;
  readonly comeback: Comeback | undefined;
}

export async function loadGroupYear(db: Db, query: YearQuery): Promise<GroupYear> {
  return { ...(await loadDays(db, query)), ...(await loadContest(db, query)) };
}

export async function loadDays(
  db: Db,
  query: YearQuery,
): Promise<Pick<GroupYear, 'days' | 'streaks' | 'hardest'>> {
  const scope = scopeOf(query);
  const [days, runs] = await Promise.all([sumsByDay(db, scope), longestRuns(db, scope, RUNS_READ)]);
  // Today's results are still coming in.
  const complete = days.filter(({ day }) => day < query.today);
  return {
    days,
    streaks: recordRuns(runs).slice(0, STREAK_HOLDERS),
    hardest: hardestDay(query.game.scoring, complete),
  };
}

export async function loadContest(
  db: Db,
  query: YearQuery,
): Promise<Pick<GroupYear, 'players' | 'rivalry' | 'comeback'>> {
  const scope = scopeOf(query);
  const months = monthsOfYear(query.year).filter(({ first }) => first <= query.today);
  const players = await progressOfPlayers(db, scope, months);
  const mostPoints = players.reduce((most, { points }) => Math.max(most, points.at(-1) ?? 0), 0);
  return {
    players: players.length,
    rivalry: closestRivalry(pairsOf(await contendersNear(db, scope, mostPoints))),
    comeback: bestComeback(players),
  };
}

/** The player is the first of the two. */
export async function loadOwnRivalry(
  db: Db,
  query: YearQuery,
  { userId, points }: { userId: string; points: number },
): Promise<Rivalry | undefined> {
  const scope = scopeOf(query);
  const own = await contender(db, scope, userId);
  const others = (await contendersNear(db, scope, points)).filter((near) => near.userId !== userId);
  return closestRivalry(others.map((other) => [own, other]));
}

function scopeOf({ guildId, game, year }: YearQuery): YearScope {
  return { guildId, game: game.id, days: daysOfYear(year) };
}

async function contendersNear(db: Db, scope: YearScope, points: number): Promise<Contender[]> {
  const contenders: Contender[] = [];
  for (const userId of await playersNear(db, scope, points, CONTENDERS)) {
    contenders.push(await contender(db, scope, userId));
  }
  return contenders;
}

function recordRuns(longestFirst: readonly Run[]): Run[] {
  const record = Math.max(AT_LEAST.streakDays, ...longestFirst.map(lengthOf));
  return longestFirst.filter(
    (run) =>
      lengthOf(run) === record && run === longestFirst.find(({ userId }) => userId === run.userId),
  );
}
