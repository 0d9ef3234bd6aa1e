import { BUILT_IN, type Catalogue } from '../../core/dailies/index.ts';
import { loadCatalogue, serversWithOwnGames } from '../../store/catalogue.ts';
import { NO_SERVER } from '../../store/tables.ts';
import type { Services } from '../services.ts';

/** Each server's games, in memory, so that chat which is no result costs no query. */
export class Catalogues {
  readonly #own = new Map<string, Catalogue>();
  readonly #services: Services;

  constructor(services: Services) {
    this.#services = services;
  }

  of(guildId = NO_SERVER): Catalogue {
    return this.#own.get(guildId) ?? BUILT_IN;
  }

  /** To be called before login. */
  async load(): Promise<void> {
    const { db, runner } = this.#services;
    for (const guildId of await serversWithOwnGames(db)) {
      if (runner.serves(guildId)) await this.reload(guildId);
    }
  }

  /** To be called after each change to a server's games. Only the process that has it makes any. */
  reload(guildId: string): Promise<void> {
    const { db, queues } = this.#services;
    return queues.run(`catalogue:${guildId}`, async () => {
      const catalogue = await loadCatalogue(db, guildId);
      if (catalogue === BUILT_IN) this.#own.delete(guildId);
      else this.#own.set(guildId, catalogue);
    });
  }
}
