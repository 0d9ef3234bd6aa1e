import { type Dialect, PostgresDialect } from 'kysely';
import pg from 'pg';
import { DatabaseRefusal } from './database-refusal.ts';

export interface PostgresServer {
  readonly kind: 'postgres';
  readonly url: string;
}

export function postgres({ url }: PostgresServer): Dialect {
  return new PostgresDialect({ pool: () => connect(url) });
}

async function connect(connectionString: string): Promise<pg.Pool> {
  // Moments, counts and sums are bigints, and all far below 2^53.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    connectionTimeoutMillis: 10_000,
    query_timeout: 60_000,
    keepAlive: true,
  });
  // A lost connection also fails its query, which is where it is reported. Unheard, these
  // events would end the process.
  const ignore = (): void => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));

  try {
    await pool.query('select 1');
    return pool;
  } catch (cause) {
    await pool.end();
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new DatabaseRefusal(
      `Cannot connect to PostgreSQL (${message || code}). Check that it is running and that its URL is right.`,
      { cause },
    );
  }
}
