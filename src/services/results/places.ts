import { type Days, dayAt } from '../../core/calendar.ts';
import { type Margins, ratingsOf, withoutMargins } from '../../core/fair.ts';
import { pageOf } from '../../core/pages.ts';
import type { Person } from '../../core/person.ts';
import {
  minimumGames,
  type RankedTally,
  rankTallies,
  type Sort,
  type Tally,
  withoutTallies,
  withTiesBroken,
} from '../../core/standings.ts';
import { loadCatalogue } from '../../store/catalogue.ts';
import { marginsIn } from '../../store/margins.ts';
import { findMembers, hiddenPlayers } from '../../store/members.ts';
import { streaksOn, talliesIn } from '../../store/standings.ts';
import type { Db } from '../../store/tables.ts';

export interface StandingsQuery {
  readonly guildId: string;
  /** The server's time zone, so that everyone there sees the same table. */
  readonly zone: string;
  /** A daily game's id, `all`, or a game of rounds. */
  readonly game: string;
  readonly days: Days;
  /** The period to compare places with. */
  readonly previous?: Days | undefined;
  readonly sort?: Sort | undefined;
  /** As for a title. Otherwise players who are level on what is sorted by share a place. */
  readonly breaksTies?: boolean | undefined;
  readonly askerId?: string | undefined;
  /** From 1. */
  readonly page?: number | undefined;
  readonly pageSize?: number | undefined;
}

export interface PlacedPlayer
  extends Pick<RankedTally, 'place' | 'points' | 'played' | 'wins' | 'crowns' | 'average'> {
  readonly player: Person;
  /** The fair rating, in a table that is sorted by it. Null with too few games in company. */
  readonly fair: number | null;
  /** Null for a player who had no place then. */
  readonly previousPlace: number | null;
  /** Whether one of the period's scores was changed after it first counted. */
  readonly changed: boolean;
}

export interface Places<Row = PlacedPlayer> {
  readonly rows: readonly Row[];
  /** The asker's row, whether or not it is on this page. */
  readonly own: Row | undefined;
  readonly players: number;
  readonly page: number;
  readonly pages: number;
  /** How many games an average takes. */
  readonly minimumGames: number;
  /** How many games in company a rating takes, in a table that is sorted by it. */
  readonly contestsNeeded: number;
}

interface Sums {
  readonly tallies: readonly Tally[];
  readonly margins: readonly Margins[];
}

/** One page of a server's table. */
export async function loadPlaces(db: Db, query: StandingsQuery, now: number): Promise<Places> {
  const { guildId, zone, game, days, previous, sort = 'points', askerId, pageSize = 10 } = query;
  const today = dayAt(now, zone);
  const scoring = (await loadCatalogue(db, guildId)).game(game)?.scoring;
  const hidden = await hiddenPlayers(db, guildId);

  const scope = { guildId, game };
  const isPresent = ({ userId }: { userId: string }): boolean => !hidden.has(userId);
  const sumsIn = async (period: Days): Promise<Sums> => ({
    tallies: await talliesIn(db, scope, period),
    margins: sort === 'fair' ? await marginsIn(db, scope, period) : [],
  });
  const rank = async (period: Days, { tallies, margins }: Sums) => {
    const ratings = ratingsOf(margins.filter(isPresent));
    const figures =
      sort === 'streak' ? await streaksOn(db, scope, endOf(period, today)) : ratings.byPlayer;
    const table = rankTallies(tallies.filter(isPresent), scoring, sort, figures);
    return { ranked: query.breaksTies ? withTiesBroken(table, scoring) : table, ratings };
  };
  const sums = await sumsIn(days);
  // For all time as it stood a week ago, taking that week off is quicker than a second full count.
  const sumsBefore = async (period: Days): Promise<Sums> => {
    if (period.first !== days.first || period.last >= days.last) return sumsIn(period);
    const later = await sumsIn({ ...days, first: period.last + 1 });
    return {
      tallies: withoutTallies(sums.tallies, later.tallies),
      margins: withoutMargins(sums.margins, later.margins),
    };
  };

  const { ranked, ratings } = await rank(days, sums);
  const { page, pages, shown: onPage } = pageOf(ranked, pageSize, query.page ?? 1);
  const own = ranked.filter(({ userId }) => userId === askerId);
  const needs = { minimumGames: minimumGames(ranked), contestsNeeded: ratings.contestsNeeded };
  const summary = { players: ranked.length, page, pages, ...needs };
  if (ranked.length === 0) return { ...summary, rows: [], own: undefined };

  const userIds = [...onPage, ...own].map(({ userId }) => userId);
  const earlier = previous ? (await rank(previous, await sumsBefore(previous))).ranked : [];
  const previousPlaces = new Map(earlier.map(({ userId, place }) => [userId, place]));
  const people = await findMembers(db, guildId, userIds);
  const describe = ({ userId, changes, averaged, ...figures }: RankedTally): PlacedPlayer[] => {
    const player = people.get(userId);
    if (!player) return [];
    const previousPlace = previousPlaces.get(userId) ?? null;
    const fair = ratings.byPlayer.get(userId) ?? null;
    return [{ ...figures, player, fair, previousPlace, changed: changes > 0 }];
  };
  return { ...summary, rows: onPage.flatMap(describe), own: own.flatMap(describe)[0] };
}

/** The day on which a period's streaks are read. */
export function endOf({ last }: Days, today: number): { day: number; isOpen: boolean } {
  return { day: Math.min(last, today), isOpen: last >= today };
}
