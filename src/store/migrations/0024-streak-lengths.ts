import type { Kysely } from 'kysely';
import { runScript } from './statements.ts';

const LONGEST_FIRST = `
create index streaks_by_length on streaks (guild_id, game, (first_day - last_day), first_day, user_id)`;

export function addStreakLengths(db: Kysely<unknown>): Promise<void> {
  return runScript(db, LONGEST_FIRST);
}
