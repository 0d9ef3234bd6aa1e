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
  forgotten integer not null default 0,
  purging integer not null default 0,
  primary key (guild_id, id)
);
create index server_games_purging on server_games (guild_id) where purging = 1;

create table game_readings (
  guild_id text not null,
  game text not null,
  channel_id text not null,
  request_id text not null,
  since bigint not null,
  before_id text,
  pages integer not null default 0,
  primary key (guild_id, game, channel_id)
);

alter table imports add column untracked text not null default '[]';

alter table recaps add column awaits_activity_from bigint;
create index recaps_awaiting on recaps (guild_id) where awaits_activity_from is not null`;

export function addCatalogue(db: Kysely<unknown>): Promise<void> {
  return runScript(db, SCRIPT);
}
