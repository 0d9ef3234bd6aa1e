import {
  type CompiledQuery,
  type DatabaseConnection,
  DummyDriver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
} from 'kysely';
import { withCamelCase } from './naming.ts';
import type { Db } from './tables.ts';

type Select = (sql: string, parameters: readonly unknown[]) => Promise<unknown[]>;

/** A SQLite database for reading, whose queries are built here and run by `select`. */
export function sqliteElsewhere(select: Select): Db {
  const connection: DatabaseConnection = {
    async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
      return { rows: (await select(sql, parameters)) as Row[] };
    },
    streamQuery() {
      throw new Error('Rows cannot be streamed from another thread');
    },
  };
  return withCamelCase('sqlite', {
    createDriver: () =>
      Object.assign(new DummyDriver(), { acquireConnection: async () => connection }),
    createAdapter: () => new SqliteAdapter(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  });
}
