import type { Kysely } from 'kysely';
import { runScript } from './statements.ts';

const SCRIPT = `
alter table games add column guild_id text;
alter table games add column channel_id text;
alter table games add column list text;
alter table games add column asked_length integer;
alter table games add column hint text;
alter table games drop column shared_in;
alter table games drop column sharing_at;
create index games_by_server on games (guild_id) where guild_id is not null;

update games set time_zone = coalesce(
  (select time_zone from players where players.user_id = games.user_id),
  (select max(servers.time_zone) from servers join members on members.guild_id = servers.guild_id
    where members.user_id = games.user_id),
  'UTC'
) where day is not null and time_zone is null;

create table spent_words (
  user_id text not null,
  language text not null,
  day integer not null,
  primary key (user_id, language, day)
);

alter table reminders add column dm_channel_id text;
alter table reminders add column tried_day integer;
create index reminders_to_open on reminders (dm_channel_id) where dm_channel_id is null`;

export function addPrivateGames(db: Kysely<unknown>): Promise<void> {
  return runScript(db, SCRIPT);
}
