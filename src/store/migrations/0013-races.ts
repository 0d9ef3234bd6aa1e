import type { Kysely } from 'kysely';
import { runScript } from './statements.ts';

const SCRIPT = `
alter table rounds add column heard_id text;

create table racers (
  race_id text not null references rounds (id) on delete cascade,
  user_id text not null,
  first_word integer not null,
  primary key (race_id, user_id)
);
create index racers_by_user on racers (user_id);

create table attempt_times (
  round_id text not null references rounds (id) on delete cascade,
  user_id text not null,
  began_ms bigint not null,
  ended_ms bigint,
  primary key (round_id, user_id)
);
create index attempt_times_by_user on attempt_times (user_id);

insert into attempt_times (round_id, user_id, began_ms, ended_ms)
  select rounds.id, games.user_id, 0, games.touched_at - rounds.started_at
  from games join rounds on rounds.id = games.round_id
  where games.finished = 1`;

export function addRaces(db: Kysely<unknown>): Promise<void> {
  return runScript(db, SCRIPT);
}
