import { type Kysely, sql } from 'kysely';
import { DateTime } from 'luxon';
import { runScript } from './statements.ts';

const DAY = 86_400_000;

const ADD = `
alter table servers add column ranking text not null default 'points';
alter table result_totals add column margin bigint not null default 0;
alter table result_totals add column contests integer not null default 0;
create table rated_months (
  guild_id text not null,
  first_day integer not null,
  last_day integer not null,
  primary key (guild_id, first_day)
);
create table zone_days (
  zone text not null,
  day integer not null,
  starts_at bigint not null,
  ends_at bigint not null,
  primary key (zone, day)
)`;

// A moment's day in any zone is its day in UTC or one beside it.
const CARRY_OVER = `
insert into result_totals
select scores.guild_id, zone_days.day, user_id, 'hangman',
  count(*), sum(points), sum(solved), sum(solved), 0, 0, coalesce(sum(margin), 0), count(margin)
from (
  select guild_id, user_id, points, solved, ended_at,
    1000 * (
      rank() over (partition by round_id order by points)
      - rank() over (partition by round_id order by points desc)
    ) / nullif(count(*) over (partition by round_id) - 1, 0) as margin
  from hangman_scores
) as scores
left join servers on servers.guild_id = scores.guild_id
join zone_days on zone_days.zone = coalesce(servers.time_zone, 'UTC')
  and zone_days.day between ended_at / ${DAY} - 1 and ended_at / ${DAY} + 1
  and ended_at >= starts_at and ended_at < ends_at
group by scores.guild_id, zone_days.day, user_id;
insert into result_totals
select guild_id, 0, user_id, game,
  sum(played), sum(points), sum(wins), sum(crowns), 0, 0, sum(margin), sum(contests)
from result_totals where game = 'hangman' group by guild_id, user_id, game;
drop table zone_days;
drop table hangman_scores`;

/** Hangman's scores become totals by the day, on the clock that each server has now. */
export async function addRanking(db: Kysely<unknown>): Promise<void> {
  await runScript(db, ADD);
  const { rows } = await sql<{ zone: string; day: number }>`
    select distinct coalesce(time_zone, 'UTC') as zone,
      cast(ended_at / ${sql.lit(DAY)} as integer) as day
    from hangman_scores left join servers on servers.guild_id = hangman_scores.guild_id`.execute(
    db,
  );
  for (const { zone, day } of rows) {
    const near = [day - 1, day, day + 1].map(
      (each) => sql`(${zone}, ${each}, ${startOf(each, zone)}, ${startOf(each + 1, zone)})`,
    );
    await sql`insert into zone_days values ${sql.join(near)} on conflict do nothing`.execute(db);
  }
  await runScript(db, CARRY_OVER);
}

function startOf(day: number, zone: string): number {
  const date = DateTime.fromMillis(day * DAY, { zone: 'utc' });
  const midnights = date.setZone(zone, { keepLocalTime: true }).getPossibleOffsets();
  return Math.min(...midnights.map((moment) => moment.toMillis()));
}
