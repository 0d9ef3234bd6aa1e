import type { Kysely } from 'kysely';
import { runScript } from './statements.ts';

const SCRIPT = `
create table seasons (
  id text primary key,
  guild_id text not null,
  number integer not null,
  name text not null,
  game text not null,
  first_day integer not null,
  last_day integer not null,
  repeats text,
  edition integer not null,
  anchor_day integer not null,
  role_id text,
  channel_id text not null,
  closed integer not null default 0,
  unique (guild_id, number)
);

create table titles (
  guild_id text not null,
  last_day integer not null,
  period text not null,
  season_id text not null,
  game text not null,
  user_id text not null,
  first_day integer not null,
  primary key (guild_id, last_day, period, season_id, game, user_id)
);
create index titles_by_user on titles (user_id);

create table title_reviews (
  guild_id text primary key,
  from_day integer not null,
  working_from integer,
  due_at bigint not null
);
create index title_reviews_due on title_reviews (due_at);
create index title_reviews_begun on title_reviews (working_from) where working_from is not null;

create table role_holders (
  guild_id text not null,
  role_id text not null,
  user_id text not null,
  confirmed integer not null,
  primary key (guild_id, role_id, user_id)
)`;

export function addSeasons(db: Kysely<unknown>): Promise<void> {
  return runScript(db, SCRIPT);
}
