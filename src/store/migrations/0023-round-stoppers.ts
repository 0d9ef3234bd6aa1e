import type { Kysely } from 'kysely';
import { runScript } from './statements.ts';

export function addRoundStoppers(db: Kysely<unknown>): Promise<void> {
  return runScript(db, 'alter table rounds add column stopper_id text');
}
