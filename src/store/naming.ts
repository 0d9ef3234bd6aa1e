import {
  CamelCasePlugin,
  type Dialect,
  Kysely,
  type PluginTransformQueryArgs,
  PostgresQueryCompiler,
  type RootOperationNode,
  SqliteQueryCompiler,
} from 'kysely';
import type { DatabaseLocation } from './location.ts';
import type { Db } from './tables.ts';

// Names are camelCase in code and snake_case in SQL. Kysely's plugin for that copies the whole tree
// of each query, which takes longer than most queries. So the compiler renames them as it writes.

class CamelCaseRows extends CamelCasePlugin {
  override transformQuery({ node }: PluginTransformQueryArgs): RootOperationNode {
    return node;
  }

  inSql(name: string): string {
    return this.snakeCase(name);
  }
}

const names = new CamelCaseRows();

const COMPILERS = {
  sqlite: class extends SqliteQueryCompiler {
    protected override sanitizeIdentifier(name: string): string {
      return super.sanitizeIdentifier(names.inSql(name));
    }
  },
  postgres: class extends PostgresQueryCompiler {
    protected override sanitizeIdentifier(name: string): string {
      return super.sanitizeIdentifier(names.inSql(name));
    }
  },
};

export function withCamelCase(
  kind: DatabaseLocation['kind'],
  dialect: Omit<Dialect, 'createQueryCompiler'>,
): Db {
  return new Kysely({
    plugins: [names],
    dialect: {
      createDriver: () => dialect.createDriver(),
      createAdapter: () => dialect.createAdapter(),
      createIntrospector: (db) => dialect.createIntrospector(db),
      createQueryCompiler: () => new COMPILERS[kind](),
    },
  });
}
