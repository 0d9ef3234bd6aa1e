import type { Kysely } from 'kysely';
import { runScript } from './statements.ts';

/** A recap may hold the podium of a month. A card of /wordle share had no row. */
const STANDING_MESSAGES = `
create table standing_messages (
  id text primary key,
  kind text not null,
  guild_id text not null,
  channel_id text not null,
  first_day integer not null default 0,
  day integer not null default 0,
  paste_id text,
  user_id text,
  champions_from integer,
  colours text,
  fingerprint text,
  message_id text,
  buried_id text,
  posting integer not null default 0,
  version integer not null default 0,
  redraw_at bigint,
  changes_at bigint
);
insert into standing_messages (id, kind, guild_id, channel_id, first_day, day, champions_from,
  message_id, buried_id, posting, redraw_at, changes_at)
select id, kind, guild_id, channel_id, coalesce(champions_from - 31, day), day, champions_from,
  message_id, buried_id, posting, redraw_at, changes_at
from day_messages;
insert into standing_messages (id, kind, guild_id, channel_id, paste_id, user_id, colours,
  message_id, posting, redraw_at)
select id, 'card', guild_id, channel_id, paste_id,
  (select min(user_id) from claims where claims.message_id = paste_id and claims.message_id <> ''),
  colours, message_id, posting, redraw_at
from cards;
insert into standing_messages (id, kind, guild_id, channel_id, user_id, message_id)
select id, 'card', result_messages.guild_id, channel_id, min(user_id), id
from claims join result_messages on id = message_id
where source = 'share' and channel_id is not null and id not in (select id from cards)
group by id, result_messages.guild_id, channel_id;
update standing_messages set redraw_at = (
  select min(due_at) from result_marks where result_marks.guild_id = standing_messages.guild_id
) where redraw_at is null and exists (
  select 1 from result_marks where result_marks.guild_id = standing_messages.guild_id
    and follower <> 'tick' and subject in (paste_id, cast(day as text))
);
create index standing_messages_by_day on standing_messages (guild_id, day);
create index standing_messages_by_paste on standing_messages (paste_id);
create index standing_messages_by_user on standing_messages (user_id);
create index standing_messages_outdated on standing_messages (redraw_at) where redraw_at is not null;
create index standing_messages_changing on standing_messages (changes_at) where changes_at is not null;
drop table day_messages;
drop table cards;
alter table recaps drop column tried_day`;

const MARKS = `
delete from result_marks where follower = 'recap';
alter table result_marks rename column due_at to marked_at;
alter table result_marks rename column attempts to failed;
update result_marks set failed = 0;

alter table members add column settled_departed integer not null default 0;
create index members_departed on members (guild_id, user_id) where departed = 1;
create index members_to_settle on members (guild_id) where departed <> settled_departed`;

/**
 * Release 1.0.0 did not note a message's channel. Its claims stay, and the last week before the
 * upgrade is read again, which finds the channels.
 */
const READINGS = `
create table read_limits (
  subject text primary key,
  closed_at bigint not null
);
create table owed_readings (
  guild_id text primary key,
  since bigint not null
);
insert into owed_readings
select guild_id, max(sent_at) - 604800000 from result_messages
where guild_id <> '' and channel_id is null group by guild_id;
delete from result_messages where channel_id is null`;

export async function addStandingMessages(db: Kysely<unknown>): Promise<void> {
  for (const script of [STANDING_MESSAGES, MARKS, READINGS]) await runScript(db, script);
}
