import { type Kysely, PostgresAdapter } from 'kysely';
import { runScript } from './statements.ts';

const SCRIPT = `
alter table claims alter column score type numeric;
alter table results alter column score type numeric, alter column averaged type numeric;
alter table result_totals alter column averaged type numeric`;

/** An integer column of SQLite keeps a fraction as it is. */
export async function allowDecimalScores(db: Kysely<unknown>): Promise<void> {
  if (db.getExecutor().adapter instanceof PostgresAdapter) await runScript(db, SCRIPT);
}
