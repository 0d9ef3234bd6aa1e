import { type Kysely, sql } from 'kysely';
import { runScript } from './statements.ts';

const SCRIPT = `
alter table word_lists add column language text not null default 'en';
update word_lists set language = 'nl'
  where guild_id in (select guild_id from servers where language = 'nl')`;

/** English, Dutch and Greek all drop every accent, so each stored list is played as it was. */
export async function addListLanguages(db: Kysely<unknown>): Promise<void> {
  await runScript(db, SCRIPT);
  const { rows } = await sql<{ guild: string; list: string; opening: string }>`
    select guild_id as guild, name_key as list, substr(entries, 1, 40) as opening
    from word_lists`.execute(db);
  for (const { guild, list, opening } of rows) {
    if (!/^\[\{"written":"\P{L}*\p{Script=Greek}/u.test(opening)) continue;
    await sql`update word_lists set language = 'el'
      where guild_id = ${guild} and name_key = ${list}`.execute(db);
  }
}
