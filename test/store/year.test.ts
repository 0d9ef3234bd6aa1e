import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUILT_IN } from '../../src/core/dailies/index.ts';
import { daysOfYear } from '../../src/core/year/days.ts';
import { loadDays } from '../../src/services/results/year.ts';
import { rememberMember, setDeparted } from '../../src/store/members.ts';
import { longestRuns } from '../../src/store/year.ts';
import { freshDatabase } from '../support/database.ts';

const DAYS = { first: 5, last: 12 };
const LIMIT = 3;

const runsIn = (wins, offset = 0) =>
  [...wins.matchAll(/1+/g)].map(({ 0: run, index }) => ({
    first: offset + index,
    last: offset + index + run.length - 1,
  }));

test('the longest runs are those of present members, cut to the days', async () => {
  const db = await freshDatabase();
  let servers = 0;
  const check = async (histories) => {
    const [guildId, game] = [String(++servers), 'wordle'];
    for (const [userId, wins] of Object.entries(histories)) {
      await rememberMember(db, guildId, { id: userId, name: userId, username: userId });
      for (const { first: firstDay, last: lastDay } of runsIn(wins)) {
        await db
          .insertInto('streaks')
          .values({ guildId, game, userId, firstDay, lastDay })
          .execute();
      }
    }
    await setDeparted(db, guildId, '0', 1);

    const expected = Object.entries(histories)
      .slice(1)
      .flatMap(([userId, wins]) =>
        runsIn(wins.slice(DAYS.first, DAYS.last + 1), DAYS.first).map((run) => ({
          userId,
          ...run,
        })),
      )
      .sort((a, b) => b.last - b.first - (a.last - a.first) || a.first - b.first);
    const found = await longestRuns(db, { guildId, game, days: DAYS }, LIMIT);
    expect(found).toEqual(expected.slice(0, LIMIT));
  };
  const history = fc.string({ unit: fc.constantFrom(...'1110'), minLength: 18, maxLength: 18 });
  await fc.assert(fc.asyncProperty(fc.array(history, { minLength: 2, maxLength: 4 }), check), {
    numRuns: 30,
  });
});

test("one player's many record runs hide no other holder", async () => {
  const db = await freshDatabase();
  const { first, last } = daysOfYear(2026);
  const runs = [...Array(6).fill('Ann'), 'Bob'].map((userId, index) => ({
    userId,
    firstDay: first + 10 * index + 1,
    lastDay: first + 10 * index + 6,
  }));
  const rows = runs.map((run) => ({ guildId: '1', game: 'wordle', ...run }));
  await db.insertInto('streaks').values(rows).execute();
  const query = { guildId: '1', game: BUILT_IN.get('wordle'), year: 2026, today: last };
  expect((await loadDays(db, query)).streaks).toMatchObject([{ userId: 'Ann' }, { userId: 'Bob' }]);
});
