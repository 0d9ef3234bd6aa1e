import { sql } from 'kysely';
import { DAY, dayAt } from '../../src/core/calendar.ts';
import type { Db } from '../../src/store/tables.ts';

export interface Member {
  readonly guildId: string;
  readonly userId: string;
}

const BATCH = 1000;
/** Varies from player to player. */
const DIGITS = sql`cast(substr(user_id, length(user_id) - 3) as integer)`;

export async function addMembers(db: Db, members: readonly Member[]): Promise<void> {
  const rows = members.map((ids, index) => ({
    ...ids,
    name: `Player${index}`,
    username: 'player',
  }));
  for (let start = 0; start < rows.length; start += BATCH) {
    await db
      .insertInto('members')
      .values(rows.slice(start, start + BATCH))
      .execute();
  }
}

/** Every member has pasted a Wordle on each of the last `days` days, stored day by day. */
export async function addResults(db: Db, days: number): Promise<void> {
  const today = dayAt(Date.now(), 'UTC');
  for (let day = today - days + 1; day <= today; day++) {
    await sql`
      insert into results
        (guild_id, game, day, user_id, guesses, hard, grid, authority, message_id, stated_at)
      select guild_id, 'wordle', ${sql.lit(day)}, user_id,
        nullif(1 + (${DIGITS} + ${sql.lit(day)}) % 7, 7), 0, 'aapaa apcaa cacca ccccc', 2,
        ${sql.lit(String(day))} || substr(user_id, 6), ${sql.lit(day * DAY)}
      from members`.execute(db);
  }
}

/** Every member has played a round of hangman on each of the last `days` days. */
export async function addHangmanScores(db: Db, days: number): Promise<void> {
  for (let ago = days - 1; ago >= 0; ago--) {
    await sql`
      insert into hangman_scores (round_id, user_id, guild_id, points, solved, ended_at)
      select ${sql.lit(String(ago))}, user_id, guild_id, ${DIGITS} % 9, ${DIGITS} % 2,
        ${sql.lit(Date.now() - ago * DAY)}
      from members`.execute(db);
  }
}
