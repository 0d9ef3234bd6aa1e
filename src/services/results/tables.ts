import { setDeparted } from '../../store/members.ts';
import { type PlayerResult, resultsOfDay } from '../../store/results.ts';
import type { Db } from '../../store/tables.ts';
import type { Services } from '../services.ts';
import type { Ledger } from './ledger.ts';
import type { Membership } from './membership.ts';
import { loadPlaces, type Places, type StandingsQuery } from './places.ts';
import { loadPodium, type Podium, type PodiumQuery } from './podium.ts';
import { ratePastMonths } from './ratings.ts';
import { loadStandings, type Standings } from './standings.ts';

/** Reads a server's results as they are shown: without those who have left it. */
export class ResultTables {
  readonly #services: Services;
  readonly #ledger: Ledger;
  readonly #membership: Membership;

  constructor(services: Services, ledger: Ledger, membership: Membership) {
    this.#services = services;
    this.#ledger = ledger;
    this.#membership = membership;
  }

  standings(query: StandingsQuery): Promise<Standings> {
    return this.#withoutLeavers(query, loadStandings);
  }

  /** Who won a span of days, of those who are still in the server. */
  async podium(query: PodiumQuery): Promise<Podium | undefined> {
    const reader = await this.#services.longReads.for({ guildId: query.guildId });
    return loadPodium(reader, query, (table) => this.#withoutLeavers(table, loadPlaces));
  }

  /** Like the store's `resultsOfDay`, after a look at whether its winners are still in the server. */
  async ofDay(guildId: string, day: number): Promise<PlayerResult[]> {
    const db = await this.#services.longReads.for({ guildId });
    const results = await resultsOfDay(db, guildId, day);
    const crownsFirst = results.toSorted((a, b) => Number(b.crown) - Number(a.crown));
    const shown = [...new Set(crownsFirst.map(({ player }) => player.id))];
    const hasLeft = await this.#membership.checkShown(guildId, shown);
    return hasLeft ? resultsOfDay(db, guildId, day) : results;
  }

  /** Looks up whether the players on the page are still in the server, which can take a moment. */
  async #withoutLeavers<Table extends Places>(
    query: StandingsQuery,
    load: (db: Db, query: StandingsQuery, now: number) => Promise<Table>,
  ): Promise<Table> {
    const { db, longReads, now } = this.#services;
    const { guildId, askerId } = query;
    if (askerId) await setDeparted(db, guildId, askerId, 0);
    const reader = await longReads.for({ guildId, userId: askerId });
    const table = await load(reader, query, now());
    if (query.sort === 'fair') ratePastMonths(this.#services, this.#ledger, query);
    if (table.pages > 1) this.#membership.checkOthers(guildId);
    const shown = table.rows.map(({ player }) => player.id).filter((id) => id !== askerId);
    const hasLeft = await this.#membership.checkShown(guildId, shown);
    return hasLeft ? load(reader, query, now()) : table;
  }
}
