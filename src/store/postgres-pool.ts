import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';

const CONNECT_TIMEOUT_MS = 10_000;
const POOL_IDLE_MS = 10_000;
/** A connection that has been quiet for longer is pinged before it is used. */
const TRUSTED_FOR_MS = 500;
const PING_TIMEOUT_MS = 1000;

/**
 * The server's timeouts, as shares of ours. Idle time and running time add up to less than ours, so
 * a statement that we gave up on cannot arrive late and overwrite a newer one. They also free the
 * locks of a transaction whose connection has gone silent.
 */
const SERVER_TIMEOUTS = {
  idle_session_timeout: 1 / 4,
  idle_in_transaction_session_timeout: 1 / 4,
  statement_timeout: 2 / 3,
};

// The join skips a setting that an older server lacks.
const APPLY_SETTINGS = `
select set_config(name, wanted.value, false)
from json_each_text($1) as wanted join pg_settings on name = wanted.key`;

/**
 * A pool that only lends connections which are known to answer and to be outside a transaction.
 * pg's own takes a connection back after a timeout, when its `begin` may still be on its way: the
 * writes of later users then seem to succeed, and are never committed.
 */
export class CheckedPool implements PostgresPool {
  readonly #pool: pg.Pool;
  readonly #timeoutMs: number;
  readonly #lastAnswerAt = new WeakMap<pg.PoolClient, number>();
  #lastSilenceAt = 0;

  constructor(connectionString: string, timeoutMs: number) {
    // Moments, counts, sums and scores would arrive as text, and are all far below 2^53.
    const types = new pg.TypeOverrides();
    types.setTypeParser(pg.types.builtins.INT8, Number);
    types.setTypeParser(pg.types.builtins.NUMERIC, Number);
    this.#timeoutMs = timeoutMs;
    this.#pool = new pg.Pool({
      connectionString,
      types,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      // Before the server's idle timeout, so that it is we who close a spare connection.
      idleTimeoutMillis: Math.min(POOL_IDLE_MS, timeoutMs / 6),
      keepAlive: true,
      keepAliveInitialDelayMillis: POOL_IDLE_MS,
    });
    // A lost connection also fails its query, which is where it is reported. Without a listener
    // these events would end the process.
    const ignore = (): void => {};
    this.#pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  }

  async connect(): Promise<PostgresPoolClient> {
    for (;;) {
      const client = await this.#pool.connect();
      const isNew = !this.#lastAnswerAt.has(client);
      try {
        await (isNew ? this.#configure(client) : this.#checkAlive(client));
        return this.#lend(client);
      } catch (error) {
        client.connection.stream.destroy();
        client.release(true);
        if (isNew) throw error;
      }
    }
  }

  end(): Promise<void> {
    return this.#pool.end();
  }

  async #configure(client: pg.PoolClient): Promise<void> {
    const settings = Object.fromEntries(
      Object.entries(SERVER_TIMEOUTS).map(([name, share]) => [
        name,
        Math.ceil(this.#timeoutMs * share),
      ]),
    );
    await this.#query(client, APPLY_SETTINGS, [JSON.stringify(settings)], CONNECT_TIMEOUT_MS);
  }

  async #checkAlive(client: pg.PoolClient): Promise<void> {
    const answeredAt = this.#lastAnswerAt.get(client) ?? 0;
    // What silenced one connection, such as a failover, has most likely silenced the others.
    if (answeredAt < this.#lastSilenceAt) throw new Error('The connection may be dead');
    if (performance.now() - answeredAt < TRUSTED_FOR_MS) return;
    await this.#query(client, 'select 1', [], PING_TIMEOUT_MS);
  }

  #lend(client: pg.PoolClient): PostgresPoolClient {
    let failure: unknown;
    const query = async (text: string, values: readonly unknown[]): Promise<pg.QueryResult> => {
      // Kysely's rollback would otherwise hide the cause behind "the connection is closed".
      if (failure && client.connection.stream.destroyed) throw failure;
      try {
        return await this.#query(client, text, values, this.#timeoutMs);
      } catch (error) {
        failure = error;
        throw error;
      }
    };
    return {
      // Its other signature is for cursors, which are not configured.
      query: query as unknown as PostgresPoolClient['query'],
      release: () => client.release(Boolean(failure) || client.getTransactionStatus() !== 'I'),
    };
  }

  async #query(
    client: pg.PoolClient,
    text: string,
    values: readonly unknown[],
    timeoutMs: number,
  ): Promise<pg.QueryResult> {
    const query = { text, values: [...values], query_timeout: timeoutMs };
    try {
      const result = await client.query(query);
      this.#lastAnswerAt.set(client, performance.now());
      return result;
    } catch (error) {
      if (!(error instanceof pg.DatabaseError)) {
        // Without an answer from the server, nobody knows what it has done or will still do.
        this.#lastSilenceAt = performance.now();
        client.connection.stream.destroy();
      }
      throw error;
    }
  }
}
