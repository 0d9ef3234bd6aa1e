import type { Kysely } from 'kysely';
import { runScript } from './statements.ts';

const SCRIPT = `
create table server_games (
  guild_id text not null,
  id text not null,
  definition text,
  name text,
  "off" integer not null default 0,
  forms text not null default '[]',
  primary key (guild_id, id)
)`;

export function addCatalogue(db: Kysely<unknown>): Promise<void> {
  return runScript(db, SCRIPT);
}
