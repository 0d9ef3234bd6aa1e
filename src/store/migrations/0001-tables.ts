import { type Kysely, sql } from 'kysely';

const STATEMENTS = `
create table players (
  user_id text primary key,
  language text,
  time_zone text,
  colours text,
  hard integer not null default 0,
  opted_out integer not null default 0
);

create table servers (
  guild_id text primary key,
  language text,
  time_zone text,
  colours text,
  allow_offensive integer not null default 0,
  tracking integer not null default 1,
  tracking_channel_id text,
  cards integer not null default 0,
  removed_at bigint
);

create table members (
  guild_id text not null,
  user_id text not null,
  name text not null,
  username text not null,
  primary key (guild_id, user_id)
);
create index members_by_user on members (user_id);

create table daily_answers (
  language text not null,
  day integer not null,
  word text not null,
  cycle integer not null,
  primary key (language, day),
  unique (language, cycle, word)
);

create table games (
  id text primary key,
  user_id text not null,
  slot text not null,
  language text not null,
  day integer,
  round_id text,
  answer text not null,
  guesses text not null,
  hard integer not null,
  finished integer not null,
  version integer not null,
  touched_at bigint not null,
  unique (user_id, slot)
);
create index games_by_touch on games (user_id, touched_at);
create index games_by_round on games (round_id) where round_id is not null;
create index games_to_prune on games (touched_at) where day is null;

create table rounds (
  id text primary key,
  kind text not null,
  guild_id text not null,
  channel_id text not null,
  slot text unique,
  starter_id text,
  hosted integer not null,
  word text not null,
  language text not null,
  board_language text not null,
  options text not null,
  started_at bigint not null,
  deadline bigint,
  ending text,
  version integer not null,
  message_id text,
  redraw_at bigint
);
create index rounds_by_channel on rounds (channel_id, started_at);
create index rounds_by_server on rounds (guild_id);
create index rounds_by_starter on rounds (starter_id);
create index rounds_by_start on rounds (started_at);
create index rounds_by_deadline on rounds (deadline) where deadline is not null;
create index rounds_to_redraw on rounds (redraw_at) where redraw_at is not null;

create table moves (
  round_id text not null references rounds (id) on delete cascade,
  turn integer not null,
  user_id text,
  guess text not null,
  played_at bigint not null,
  primary key (round_id, turn)
);
create index moves_by_user on moves (user_id);

create table hangman_scores (
  round_id text not null,
  user_id text not null,
  guild_id text not null,
  points integer not null,
  solved integer not null,
  ended_at bigint not null,
  primary key (user_id, round_id)
);
create index hangman_standings on hangman_scores (guild_id, ended_at, user_id, points, solved);

create table results (
  guild_id text not null,
  game text not null,
  day integer not null,
  user_id text not null,
  guesses integer,
  hard integer not null,
  grid text not null,
  authority integer not null,
  message_id text,
  stated_at bigint not null,
  primary key (guild_id, game, day, user_id)
);
create index results_standings on results (guild_id, game, user_id, day, guesses);
create index results_by_user on results (user_id, game);
create index results_by_message on results (message_id) where message_id is not null;

create table recaps (
  guild_id text primary key,
  channel_id text,
  hour integer not null,
  due_at bigint,
  last_day integer,
  tried_day integer
);
create index recaps_due on recaps (due_at) where due_at is not null;

create table imports (
  channel_id text primary key,
  guild_id text not null,
  id text not null,
  language text not null,
  before_id text,
  scanned integer not null,
  found integer not null,
  state text not null,
  progress_channel_id text not null,
  progress_message_id text
)`;

export async function createTables(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS.split(';')) await sql.raw(statement).execute(db);
}
