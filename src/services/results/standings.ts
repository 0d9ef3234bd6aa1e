import { type Days, dayAt, momentOf } from '../../core/calendar.ts';
import { type DailyGame, MAX_POINTS } from '../../core/dailies/index.ts';
import type { Person } from '../../core/person.ts';
import {
  minimumGames,
  type RankedTally,
  rankTallies,
  type Sort,
  type Tally,
  withoutTallies,
} from '../../core/standings.ts';
import { loadCatalogue } from '../../store/catalogue.ts';
import { findMembers, hiddenPlayers } from '../../store/members.ts';
import { dailyTallies, hangmanTallies, pointsByDay, streaksOn } from '../../store/standings.ts';
import type { Db } from '../../store/tables.ts';

const FORM_DAYS = 7;

export interface StandingsQuery {
  readonly guildId: string;
  /** The server's time zone, so that everyone there sees the same table. */
  readonly zone: string;
  /** A daily game's id, `all` or `hangman`. */
  readonly game: string;
  readonly days: Days;
  /** The period to compare places with. */
  readonly previous?: Days | undefined;
  readonly sort?: Sort | undefined;
  readonly askerId?: string | undefined;
  /** From 1. */
  readonly page?: number | undefined;
  readonly pageSize?: number | undefined;
}

export interface Standing
  extends Pick<RankedTally, 'place' | 'points' | 'played' | 'wins' | 'crowns' | 'average'> {
  readonly player: Person;
  /** Null for a player who had no place then. */
  readonly previousPlace: number | null;
  /** At the period's end, or today: days won in a row, or for `all` days played in a row. */
  readonly streak: number;
  /** Whether one of the period's scores was changed after it first counted. */
  readonly changed: boolean;
  /** The points of the last seven days, oldest first, with null for a day not played. */
  readonly form: readonly (number | null)[];
}

export interface Standings {
  readonly rows: readonly Standing[];
  /** The asker's row, whether or not it is on this page. */
  readonly own: Standing | undefined;
  readonly players: number;
  readonly page: number;
  readonly pages: number;
  /** How many games an average takes. */
  readonly minimumGames: number;
}

export interface Podium {
  readonly game: DailyGame;
  /** Everyone with points, best first. */
  readonly scorers: readonly Standing[];
  /** All who share first place. */
  readonly champions: readonly [Standing, ...Standing[]];
}

export function podiumOf(game: DailyGame, rows: readonly Standing[]): Podium | undefined {
  const scorers = rows.filter(({ points }) => points > 0);
  const [first, ...level] = scorers.filter(({ place }) => place === 1);
  return first && { game, scorers, champions: [first, ...level] };
}

export async function loadStandings(
  db: Db,
  query: StandingsQuery,
  now: number,
): Promise<Standings> {
  const { guildId, zone, game, days, previous, sort = 'points', askerId, pageSize = 10 } = query;
  const today = dayAt(now, zone);
  const scoring = (await loadCatalogue(db, guildId)).game(game)?.scoring;
  const hidden = await hiddenPlayers(db, guildId);

  const streaksAtEndOf = async ({ last }: Days, userIds?: readonly string[]) => {
    const end = { day: Math.min(last, today), isOpen: last >= today };
    return game === 'hangman' ? new Map() : streaksOn(db, { guildId, game }, end, userIds);
  };
  const talliesOf = (period: Days): Promise<Tally[]> =>
    game === 'hangman'
      ? hangmanTallies(db, guildId, momentOf(period.first, zone), momentOf(period.last + 1, zone))
      : dailyTallies(db, { guildId, game }, period);
  const rank = async (period: Days, sums: readonly Tally[]): Promise<RankedTally[]> => {
    const present = sums.filter(({ userId }) => !hidden.has(userId));
    const streaks = sort === 'streak' ? await streaksAtEndOf(period) : new Map();
    return rankTallies(present, scoring, sort, streaks);
  };

  const tallies = await talliesOf(days);
  // For all time as it stood a week ago, taking that week off is quicker than a second full count.
  const talliesBefore = async (period: Days): Promise<Tally[]> =>
    period.first === days.first && period.last < days.last
      ? withoutTallies(tallies, await talliesOf({ first: period.last + 1, last: days.last }))
      : talliesOf(period);
  const ranked = await rank(days, tallies);
  const pages = Math.max(1, Math.ceil(ranked.length / pageSize));
  const page = Math.max(1, Math.min(query.page ?? 1, pages));
  const onPage = ranked.slice((page - 1) * pageSize, page * pageSize);
  const own = ranked.filter(({ userId }) => userId === askerId);
  const summary = { players: ranked.length, page, pages, minimumGames: minimumGames(ranked) };
  if (ranked.length === 0) return { ...summary, rows: [], own: undefined };

  const userIds = [...onPage, ...own].map(({ userId }) => userId);
  const earlier = previous ? await rank(previous, await talliesBefore(previous)) : [];
  const previousPlaces = new Map(earlier.map(({ userId, place }) => [userId, place]));
  const people = await findMembers(db, guildId, userIds);
  const streaks = await streaksAtEndOf(days, userIds);
  const formOf = await loadForm(db, query, Math.min(days.last, today), userIds);
  const describe = ({ userId, changes, averaged, ...figures }: RankedTally): Standing[] => {
    const player = people.get(userId);
    if (!player) return [];
    const previousPlace = previousPlaces.get(userId) ?? null;
    const streak = streaks.get(userId) ?? 0;
    return [
      { ...figures, player, previousPlace, streak, changed: changes > 0, form: formOf(userId) },
    ];
  };
  return { ...summary, rows: onPage.flatMap(describe), own: own.flatMap(describe)[0] };
}

async function loadForm(
  db: Db,
  { guildId, game, zone }: StandingsQuery,
  last: number,
  userIds: readonly string[],
): Promise<(userId: string) => Standing['form']> {
  const first = last - FORM_DAYS + 1;
  const rows = await (game === 'hangman'
    ? hangmanPointsByDay(db, guildId, zone, { first, last }, userIds)
    : pointsByDay(db, { guildId, game }, { first, last }, userIds));
  const points = new Map(rows.map((row) => [`${row.userId} ${row.day}`, row.points]));
  return (userId) =>
    Array.from({ length: FORM_DAYS }, (_, ago) => points.get(`${userId} ${first + ago}`) ?? null);
}

/** Each player's points a round on each day, kept within the range of a daily game's points. */
async function hangmanPointsByDay(
  db: Db,
  guildId: string,
  zone: string,
  { first, last }: Days,
  userIds: readonly string[],
): ReturnType<typeof pointsByDay> {
  const rows = [];
  for (let day = first; day <= last; day++) {
    const [from, until] = [momentOf(day, zone), momentOf(day + 1, zone)];
    const tallies = await hangmanTallies(db, guildId, from, until, userIds);
    for (const { userId, points, played } of tallies) {
      rows.push({ userId, day, points: Math.max(0, Math.min(MAX_POINTS, points / played)) });
    }
  }
  return rows;
}
