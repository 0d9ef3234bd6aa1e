import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { ALL_TIME, DAY, dayAt, HOUR, periodAround } from '../../src/core/calendar.ts';
import { marginOf } from '../../src/core/fair.ts';
import { loadPodium } from '../../src/services/results/podium.ts';
import { loadStandings } from '../../src/services/results/standings.ts';
import { marginsIn, monthsToRate, outdateRatings, rateMonth } from '../../src/store/margins.ts';
import { rememberMember } from '../../src/store/members.ts';
import { addRanking } from '../../src/store/migrations/0019-ranking.ts';
import { runScript } from '../../src/store/migrations/statements.ts';
import { addRoundScores } from '../../src/store/round-scores.ts';
import { changeServer } from '../../src/store/servers.ts';
import { groupStreak, mostPlayedGames, talliesIn } from '../../src/store/standings.ts';
import { freshDatabase } from '../support/database.ts';
import { storeClaim } from './ledger.ts';

const guildId = '1';
/** 10 March 2027. */
const TODAY = 20_887;
const NOON = TODAY * DAY + 12 * HOUR;
const byId = (rows) => rows.toSorted((a, b) => a.userId.localeCompare(b.userId));

/** One sign a day, ending today: a digit is a win, X a loss, and a dot a missed day. */
async function withHistories(histories) {
  const db = await freshDatabase();
  for (const [userId, signs] of Object.entries(histories)) {
    await rememberMember(db, guildId, { id: userId, name: userId, username: userId });
    for (const [index, sign] of [...signs].entries()) {
      const claim = { guildId, userId, day: TODAY - signs.length + 1 + index };
      const messageId = `${userId}${index}`;
      if (sign !== '.')
        await storeClaim(db, { ...claim, messageId, guesses: Number(sign) || null });
    }
  }
  return db;
}

async function podium(db, query) {
  const asked = { guildId, zone: 'UTC', days: ALL_TIME, ...query };
  const won = await loadPodium(db, asked, (table) => loadStandings(db, table, NOON));
  return won?.scorers.map(({ place, player }) => `${place} ${player.name}`);
}

test("a podium goes by the server's ranking", async () => {
  const db = await withHistories({
    Ann: '33.33..',
    Bob: '4444444',
    Cas: '5555555',
    Dex: '1......',
  });
  expect(await podium(db)).toEqual(['1 Bob', '2 Ann', '3 Cas', '4 Dex']);
  await changeServer(db, guildId, { ranking: 'fair' });
  expect(await podium(db)).toEqual(['1 Ann', '2 Bob', '3 Cas']);
  expect(await podium(db, { ranking: 'points' })).toContain('1 Bob');
  expect(await podium(db, { game: 'a forgotten game' })).toBeUndefined();
  expect(await podium(db, { game: 'race' })).toBeUndefined();
});

test.each([
  ['the better average', { Ann: '444', Bob: '.23' }, 'points', ['1 Bob', '2 Ann']],
  ['more crowns', { Ann: '344', Bob: '533' }, 'points', ['1 Bob', '2 Ann']],
  ['more points', { Ann: '34', Bob: '51' }, 'fair', ['1 Bob', '2 Ann']],
  ['nothing', { Ann: '34', Bob: '43', Cas: '55' }, 'points', ['1 Ann', '1 Bob', '3 Cas']],
])('a tie for a title is broken by %s', async (_, histories, ranking, places) => {
  expect(await podium(await withHistories(histories), { ranking })).toEqual(places);
});

test('games that nobody else played earn no rating', async () => {
  const db = await withHistories({ Ann: '1111144', Bob: '.....33' });
  expect(await podium(db, { ranking: 'fair' })).toEqual(['1 Bob', '2 Ann']);
});

test('any span has the sums and margins of a recount, whichever months are rated', async () => {
  const db = await freshDatabase();
  const someDay = fc.constantFrom(
    ...[-70, -69, -68, -38, -37, -10, -9, -3, -2, 0].map((ago) => TODAY + ago),
  );
  const change = fc.record({
    userId: fc.constantFrom('a', 'b', 'c', 'd'),
    game: fc.constantFrom('wordle', 'wordle', 'woordle'),
    day: someDay,
    guesses: fc.constantFrom(2, 3, 4, null),
    thenRate: fc.constantFrom(false, false, false, false, true),
  });
  let servers = 0;
  const check = async (changes, ends) => {
    const server = `server ${++servers}`;
    const counting = new Map();
    await db.transaction().execute(async (tx) => {
      for (const { thenRate, ...claim } of changes) {
        const messageId = `${server} ${claim.userId} ${claim.game} ${claim.day}`;
        counting.set(messageId, { ...claim, rank: claim.guesses ?? 7 });
        await storeClaim(tx, { ...claim, guildId: server, messageId });
        await outdateRatings(tx, server, new Set([claim.day]));
        if (!thenRate) continue;
        for (const month of await monthsToRate(tx, server, TODAY))
          await rateMonth(tx, server, month);
        expect(await monthsToRate(tx, server, TODAY)).toEqual([]);
      }
    });
    const span = { first: Math.min(...ends), last: Math.max(...ends) };
    const years = ['year', 'last-year'].map((period) => periodAround(TODAY, period));
    for (const days of [ALL_TIME, { ...ALL_TIME, last: span.last }, span, ...years]) {
      for (const game of ['wordle', 'all']) {
        const shown = [...counting.values()].filter(
          (c) => [c.game, 'all'].includes(game) && c.day >= days.first && c.day <= days.last,
        );
        const expected = new Map();
        for (const { userId, rank, ...own } of shown) {
          const field = shown.filter((c) => c.game === own.game && c.day === own.day);
          const sums = expected.get(userId) ?? { userId, played: 0, margin: 0, contests: 0 };
          sums.played++;
          sums.margin += marginOf(
            rank,
            field.map((c) => c.rank),
          );
          sums.contests += Number(field.length > 1);
          expected.set(userId, sums);
        }
        const scope = { guildId: server, game };
        const recount = byId([...expected.values()]);
        expect(byId(await talliesIn(db, scope, days))).toMatchObject(
          recount.map(({ userId, played }) => ({ userId, played })),
        );
        const hasContests = ({ contests }) => contests > 0;
        expect(byId(await marginsIn(db, scope, days)).filter(hasContests)).toMatchObject(
          recount.filter(hasContests).map(({ played, ...margins }) => margins),
        );
      }
    }
  };
  const changes = fc.array(change, { minLength: 10, maxLength: 40, size: 'max' });
  await fc.assert(fc.asyncProperty(changes, fc.tuple(someDay, someDay), check), { numRuns: 15 });
}, 60_000);

test('rounds have tables of their own, and are no part of the daily ones', async () => {
  const db = await withHistories({ Ann: '3', Bob: '.' });
  const win = { userId: 'Bob', points: 4, rank: 1, won: true, crown: true };
  const loss = { userId: 'Ann', points: 2, rank: 2, won: true, crown: false };
  for (const game of ['hangman', 'race', 'challenge']) {
    // The first of the month is the key of a daily game's monthly totals too.
    for (const ago of [1, 9]) {
      await addRoundScores(db, { guildId, game, endedAt: NOON - ago * DAY }, [win, loss]);
    }
    expect(await podium(db, { game, ranking: 'fair' })).toEqual(['1 Bob', '2 Ann']);
  }
  for (const period of ['week', 'month', 'year', 'all']) {
    const days = periodAround(TODAY, period);
    const sums = (game) => talliesIn(db, { guildId, game }, days).then(byId);
    expect(await sums('all')).toMatchObject([{ userId: 'Ann', played: 1, points: 4 }]);
    expect((await sums('race'))[1]).toMatchObject({ points: period === 'week' ? 4 : 8 });
    expect(await mostPlayedGames(db, guildId, days)).toEqual(['wordle']);
  }
  expect(await groupStreak(db, guildId, TODAY)).toBe(1);
});

test("stored hangman scores are carried over as if played today, on each server's clock", async () => {
  const zones = { 1: 'Pacific/Kiritimati', 2: 'America/Santiago', 3: null, 4: 'UTC-11' };
  // Santiago turns its clocks back at midnight on 4 April 2027.
  const rounds = Object.keys(zones).flatMap((server) =>
    Array.from({ length: 16 }, (_, index) => ({
      guildId: server,
      game: 'hangman',
      endedAt: (TODAY + 24) * DAY + index * 3 * HOUR - (index % 2),
      points: [index % 5, -1, 2].slice(0, 1 + (index % 3)),
    })),
  );
  const [played, migrated] = [await freshDatabase(), await freshDatabase()];
  for (const db of [played, migrated]) {
    for (const [id, timeZone] of Object.entries(zones)) {
      if (timeZone) await changeServer(db, id, { timeZone });
    }
  }
  const former = migrated.withoutPlugins();
  await runScript(
    former,
    `alter table servers drop column ranking;
    alter table result_totals drop column margin;
    alter table result_totals drop column contests;
    drop table rated_months;
    create table hangman_scores (
      round_id text, user_id text, guild_id text, points integer, solved integer, ended_at bigint)`,
  );
  for (const [id, round] of rounds.entries()) {
    const scores = round.points.map((points, index) => {
      const won = points > 2;
      return { userId: `${index}`, points, rank: -points, won, crown: won };
    });
    await addRoundScores(played, round, scores);
    for (const { userId, points, won } of scores) {
      const row = [`${id}`, userId, round.guildId, points, Number(won), round.endedAt];
      await sql`insert into hangman_scores values (${sql.join(row)})`.execute(former);
    }
  }
  await addRanking(former);

  const totals = (db) =>
    db
      .selectFrom('resultTotals')
      .selectAll()
      .orderBy('guildId')
      .orderBy('firstDay')
      .orderBy('userId')
      .execute();
  expect(await totals(migrated)).toEqual(await totals(played));
  const day = dayAt(rounds[4].endedAt, zones[1]);
  expect(day).toBe(TODAY + 25);
  const onDay = await talliesIn(migrated, { guildId, game: 'hangman' }, { first: day, last: day });
  expect(byId(onDay)[0]).toMatchObject({ played: 8 });
});
