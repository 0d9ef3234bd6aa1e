import { type Ranked, type Ranking, rankedBy } from '../../core/standings.ts';
import { loadCatalogue } from '../../store/catalogue.ts';
import { loadServer } from '../../store/servers.ts';
import { mostPlayedGames } from '../../store/standings.ts';
import type { Db } from '../../store/tables.ts';
import type { PlacedPlayer, Places, StandingsQuery } from './places.ts';

/** Enough to count a large tie for first place. */
const MOST_ON_PODIUM = 100;

export interface PodiumQuery extends Pick<StandingsQuery, 'guildId' | 'zone' | 'days'> {
  /** Any table's id. By default the daily game that was played most on those days. */
  readonly game?: string | undefined;
  /** By default the server's. */
  readonly ranking?: Ranking | undefined;
}

export interface Podium {
  readonly game: Ranked;
  readonly ranking: Ranking;
  /** Everyone with a place and points, best first, with ties broken. */
  readonly scorers: readonly PlacedPlayer[];
  /** More than one only where nothing breaks their tie. */
  readonly champions: readonly [PlacedPlayer, ...PlacedPlayer[]];
}

/** Who won a span of days. Undefined if nobody did, or if the server has no such game. */
export async function loadPodium(
  db: Db,
  query: PodiumQuery,
  loadTable: (query: StandingsQuery) => Promise<Places>,
): Promise<Podium | undefined> {
  const { guildId, zone, days } = query;
  const ranking = query.ranking ?? (await loadServer(db, guildId)).ranking;
  const chosen = async (): Promise<string | undefined> =>
    query.game ?? (await mostPlayedGames(db, guildId, days))[0];
  const id = await chosen();
  const game = id && rankedBy(await loadCatalogue(db, guildId), id);
  if (!game) return undefined;

  const table = { guildId, zone, days, game: id, sort: ranking, pageSize: MOST_ON_PODIUM };
  const { rows } = await loadTable({ ...table, breaksTies: true });
  // Reading the table may have shown that those who played it most have left.
  if ((await chosen()) !== id) return loadPodium(db, query, loadTable);
  const scorers = rows.filter(({ place, points }) => place !== null && points > 0);
  const [first, ...level] = scorers.filter(({ place }) => place === 1);
  return first && { game, ranking, scorers, champions: [first, ...level] };
}
