import { type Kysely, sql } from 'kysely';
import { dayAt, periodAround } from '../../src/core/calendar.ts';
import { runScript } from '../../src/store/migrations/statements.ts';
import type { Db } from '../../src/store/tables.ts';

export interface Member {
  readonly guildId: string;
  readonly userId: string;
  readonly avatar?: string;
}

const BATCH = 1000;
/** Varies from player to player. */
const DIGITS = sql`cast(substr(user_id, length(user_id) - 3) as integer)`;

const DERIVED_FROM_RESULTS = `
insert into claims
select guild_id, user_id, game, day, message_id, source, won, score, detail, bare from results;
insert into result_totals
select guild_id, 0, user_id, game,
  sum(played), sum(points), sum(wins), sum(crowns), sum(averaged), 0, 0, 0
from result_totals group by guild_id, user_id, game;
insert into streaks
select guild_id, user_id, game, min(day), max(day) from results where won = 1
group by guild_id, user_id, game, day - ranking;
insert into streaks
select guild_id, user_id, 'all', min(day), max(day) from results group by guild_id, user_id`;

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

/** Every member has pasted a Wordle on each of the last `days` days, and lost every seventh. */
export async function addResults(db: Db, days: number): Promise<void> {
  const today = dayAt(Date.now(), 'UTC');
  for (let day = today - days + 1; day <= today; day++) {
    await sql`
      insert into results
      select guild_id, ${sql.lit(day)}, 'wordle', user_id,
        ${sql.lit(String(day))} || substr(user_id, 6), 'paste',
        case guesses when 7 then 0 else 1 end, nullif(guesses, 7),
        '{"hard":false,"grid":"aapaa apcaa cacca ccccc"}', 0,
        7 - guesses, guesses - 1, guesses, guesses - 1, 0, case guesses when 1 then 1 else 0 end
      from (
        select guild_id, user_id, 1 + (${DIGITS} + ${sql.lit(day)}) % 7 as guesses from members
      ) as scores`.execute(db);
  }
  for (let day = today - days + 1; day <= today; day = periodAround(day, 'month').last + 1) {
    const { first, last } = periodAround(day, 'month');
    await sql`
      insert into result_totals
      select guild_id, ${sql.lit(first)}, user_id, game,
        count(*), sum(points), sum(won), sum(crown), sum(averaged), 0, 0, 0
      from results where guild_id in (select guild_id from members)
        and day between ${sql.lit(first)} and ${sql.lit(last)}
      group by guild_id, user_id, game`.execute(db);
  }
  await runScript(db as Kysely<unknown>, DERIVED_FROM_RESULTS);
}

/** Every member has played a round of hangman on each of the last `days` days. */
export async function addHangmanScores(db: Db, days: number): Promise<void> {
  const addRounds = (firstDay: number, count: number) => {
    const [rounds, solved] = [sql.lit(count), sql`${DIGITS} % 2 * ${sql.lit(count)}`];
    return sql`
      insert into result_totals
      select guild_id, ${sql.lit(firstDay)}, user_id, 'hangman', ${rounds}, ${DIGITS} % 9 * ${rounds},
        ${solved}, ${solved}, 0, 0, 0, ${rounds}
      from members`.execute(db);
  };
  const today = dayAt(Date.now(), 'UTC');
  for (let day = today - days + 1; day <= today; day++) await addRounds(day, 1);
  await addRounds(0, days);
}
