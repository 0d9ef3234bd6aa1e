import type { Kysely } from 'kysely';
import { runScript } from './statements.ts';

const SCRIPT = `
create table file_imports (
  id text primary key,
  guild_id text not null,
  channel_id text not null,
  language text not null,
  state text not null,
  total integer not null default 0,
  next_day integer not null default 0,
  handled integer not null default 0,
  counting integer not null default 0,
  message_id text,
  posting integer not null default 0,
  redraw_at bigint,
  version integer not null default 0
);
create unique index file_imports_under_way on file_imports (guild_id)
  where state in ('storing', 'settling', 'undoing');
create index file_imports_outdated on file_imports (redraw_at) where redraw_at is not null;
create index claims_imported on claims (message_id, day) where source = 'import';
alter table read_limits add column erased integer not null default 0`;

export function addFileImports(db: Kysely<unknown>): Promise<void> {
  return runScript(db, SCRIPT);
}
