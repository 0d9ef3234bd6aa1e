import type { FloodGuard } from '../../discord/flood-guard.ts';
import type { Cause } from '../../runtime/fair-queue.ts';
import type { DatabaseLocation } from '../../store/location.ts';
import { sqliteElsewhere } from '../../store/sqlite-elsewhere.ts';
import type { Db } from '../../store/tables.ts';
import { Lane } from './lane.ts';
import type { ReadJobs } from './read-jobs.ts';

/** With fewer players, a server's longest query takes a few milliseconds. */
export const LARGE_SERVER = 200;
const READS = { entry: 'read-jobs', heapMb: 128, mostWaiting: 500, idleMs: 30_000 };

/**
 * SQLite answers on the thread that asks, which does nothing else meanwhile. So a large server's
 * tables are read in another thread, which a bot with only small servers never starts.
 */
export class LongReads {
  readonly #db: Db;
  readonly #location: DatabaseLocation;
  readonly #lane: Lane<ReadJobs>;

  constructor(db: Db, location: DatabaseLocation, flood?: FloodGuard) {
    this.#db = db;
    this.#location = location;
    this.#lane = new Lane(READS, flood);
  }

  /** The database to ask what grows with the server's results. It sees all that is committed. */
  async for(cause: Cause): Promise<Db> {
    const file = this.#location;
    if (file.kind !== 'sqlite' || !(await this.#isLarge(cause.guildId))) return this.#db;
    return sqliteElsewhere((sql, values) => this.#lane.run(cause, 'select', [file, sql, values]));
  }

  close(): Promise<void> {
    return this.#lane.close();
  }

  async #isLarge(guildId: string): Promise<boolean> {
    const last = await this.#db
      .selectFrom('members')
      .select('userId')
      .where('guildId', '=', guildId)
      .limit(1)
      .offset(LARGE_SERVER - 1)
      .executeTakeFirst();
    return last !== undefined;
  }
}
