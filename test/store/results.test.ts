import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALL_TIME, periodAround } from '../../src/core/calendar.ts';
import { averagedScore, BUILT_IN, guessingResult, rankOf } from '../../src/core/dailies/index.ts';
import { rankTallies } from '../../src/core/standings.ts';
import { statisticsOf } from '../../src/core/statistics.ts';
import { loadStandings } from '../../src/services/results/standings.ts';
import { slotsOfPlayer } from '../../src/store/ledger/claims.ts';
import { addRuling, EVERY_PUZZLE } from '../../src/store/ledger/rulings.ts';
import { settle } from '../../src/store/ledger/settle.ts';
import { rememberMember, setDeparted } from '../../src/store/members.ts';
import { loadHistory, sharedResults } from '../../src/store/results.ts';
import { addRoundScores } from '../../src/store/round-scores.ts';
import { groupStreak, mostPlayedGames, streaksOn, talliesIn } from '../../src/store/standings.ts';
import { freshDatabase } from '../support/database.ts';
import { nothingOutdated, storeClaim, withdrawClaims } from './ledger.ts';

const [ANN, BOB, CAS] = ['Ann', 'Bob', 'Cas'].map((name) => ({ id: name, name, username: name }));
const [SERVER, OTHER_SERVER] = ['1', '2'];
const TODAY = 20_887;
const NOON = 1_804_680_000_000;

async function withClaims(...claims) {
  const db = await freshDatabase();
  for (const server of [SERVER, OTHER_SERVER]) {
    for (const person of [ANN, BOB, CAS]) await rememberMember(db, server, person);
  }
  for (const [index, claim] of claims.entries()) {
    const place = { guildId: SERVER, userId: ANN.id, day: TODAY, messageId: String(index + 1) };
    await storeClaim(db, { ...place, ...claim });
  }
  return db;
}

/** One sign a day, ending today: a digit is a win, X a loss, and a dot a missed day. */
const history = ({ id }, signs, game = 'wordle') =>
  [...signs].flatMap((sign, index) => {
    const day = TODAY - signs.length + 1 + index;
    return sign === '.' ? [] : [{ userId: id, game, day, guesses: Number(sign) || null }];
  });
const scoresOf = async (db, seenFrom) =>
  (await loadHistory(db, { userId: ANN.id, seenFrom }, BUILT_IN.get('wordle'))).map(
    ({ score }) => score,
  );
const table = (db, query) =>
  loadStandings(
    db,
    { guildId: SERVER, zone: 'UTC', game: 'wordle', days: ALL_TIME, ...query },
    NOON,
  );
const column = ({ rows }, name) => rows.map((row) => `${row.player.name} ${row[name]}`);

test.each([
  ['a game played here over a later paste', { source: 'played' }, {}],
  ['a full share text over a later bare score', {}, { rows: [] }],
  ["a bare score over the Activity's later recap", { rows: [] }, { source: 'activity', rows: [] }],
  ['a later paste over an earlier one', { messageId: '100' }, {}],
])('%s, in whichever order and server they arrive', async (_, stronger, weaker) => {
  const winner = { messageId: '9', ...stronger, guesses: 2 };
  const loser = { messageId: '10', ...weaker, guesses: 5 };
  expect(await scoresOf(await withClaims(winner, loser))).toEqual([2]);
  expect(await scoresOf(await withClaims(loser, winner))).toEqual([2]);
  expect(await scoresOf(await withClaims(winner, { ...loser, guildId: OTHER_SERVER }))).toEqual([
    2,
  ]);
});

test("a server sees its own pastes and played games, never another's pastes or a voided game", async () => {
  const db = await withClaims(
    { day: TODAY + 1, guesses: 1 },
    { day: TODAY + 2, guesses: 2, guildId: OTHER_SERVER },
    { day: TODAY + 3, guesses: 3, guildId: '', source: 'played' },
    { day: TODAY + 4, guesses: 4, guildId: '' },
    { day: TODAY + 5, guesses: 5, guildId: '', source: 'played' },
  );
  await addRuling(db, { guildId: SERVER, userId: ANN.id, game: 'wordle', day: TODAY + 5 });
  expect(await scoresOf(db, SERVER)).toEqual([1, 3]);
  expect(await scoresOf(db, 'a server where she never played')).toEqual([]);
  expect(await scoresOf(db)).toEqual([1, 2, 3, 4, 5]);
});

test('a table has points, shared crowns, averages, streaks, form and former places', async () => {
  const db = await withClaims(
    ...history(ANN, '66X233'),
    ...history(BOB, '225.3.'),
    ...history(CAS, '.....1'),
    ...history(CAS, '111111', 'woordle'),
    { guildId: OTHER_SERVER, userId: BOB.id },
  );
  const previous = { first: 0, last: TODAY - 3 };
  const byPoints = await table(db, { previous, askerId: CAS.id, pageSize: 2 });
  expect(byPoints).toMatchObject({ players: 3, pages: 2, minimumGames: 3 });
  expect(byPoints.rows).toMatchObject([
    { player: BOB, place: 1, points: 16, crowns: 4, average: 3, streak: 1, previousPlace: 1 },
    { player: ANN, place: 2, points: 15, crowns: 2, average: 4.5, streak: 3, previousPlace: 2 },
  ]);
  expect(byPoints.rows[1].form).toEqual([null, 1, 1, 0, 5, 4, 4]);
  expect(byPoints.own).toMatchObject({ player: CAS, place: 3, average: null, previousPlace: null });

  expect(column(await table(db, { sort: 'average' }), 'place')).toEqual([
    'Bob 1',
    'Ann 2',
    'Cas null',
  ]);
  expect(column(await table(db, { sort: 'streak' }), 'place')).toEqual(['Ann 1', 'Bob 2', 'Cas 2']);
  expect(column(await table(db, { game: 'all' }), 'points')).toEqual([
    'Cas 42',
    'Bob 16',
    'Ann 15',
  ]);
  const earlier = await table(db, { days: { first: TODAY - 5, last: TODAY - 4 } });
  expect(column(earlier, 'streak')).toEqual(['Bob 2', 'Ann 2']);

  expect(await mostPlayedGames(db, SERVER)).toEqual(['wordle', 'woordle']);
  expect(await groupStreak(db, SERVER, TODAY - 1)).toBe(5);
  expect(await groupStreak(db, SERVER, TODAY + 1)).toBe(0);
  expect(await sharedResults(db, SERVER, [ANN.id, BOB.id], 'all')).toHaveLength(4);

  await setDeparted(db, SERVER, BOB.id, 1);
  expect(column(await table(db, {}), 'place')).toEqual(['Ann 1', 'Cas 2']);
  expect(await sharedResults(db, SERVER, [ANN.id, BOB.id], 'all')).toEqual([]);
});

test("hangman's table adds up the rounds that ended in one server in the period", async () => {
  const db = await withClaims();
  const play = (round, points = 3, won = false) =>
    addRoundScores(db, { guildId: SERVER, game: 'hangman', endedAt: NOON, ...round }, [
      { userId: ANN.id, points, rank: 0, won, crown: won },
    ]);
  await play({});
  await play({}, 5, true);
  await play({ endedAt: NOON - 13 * 3_600_000 });
  await play({ endedAt: NOON + 12 * 3_600_000 });
  await play({ guildId: OTHER_SERVER });
  const { rows } = await table(db, { game: 'hangman', days: { first: TODAY, last: TODAY } });
  expect(rows).toMatchObject([{ player: ANN, points: 8, played: 2, crowns: 1, average: 4 }]);
});

test('totals, crowns and streaks equal a recount, after any claims, withdrawals and exclusions', async () => {
  const db = await freshDatabase();
  const userIds = [ANN.id, BOB.id, CAS.id];
  const change = fc.record({
    action: fc.constantFrom(...Array(12).fill('claim'), ...Array(3).fill('withdraw'), 'exclude'),
    message: fc.integer({ min: 10, max: 40 }),
    userId: fc.constantFrom(...userIds),
    game: fc.constantFrom('wordle', 'wordle', 'woordle'),
    day: fc.constantFrom(...[-10, -9, -3, -2, -1, 0, 1].map((offset) => TODAY + offset)),
    guesses: fc.constantFrom(2, 3, 3, 4, null),
  });
  let servers = 0;
  const check = async (changes) => {
    const guildId = String(++servers);
    const messages = new Map();
    const excluded = new Set();
    await db.transaction().execute(async (tx) => {
      for (const { action, message, ...claim } of changes) {
        const [messageId, member] = [guildId + message, { guildId, userId: claim.userId }];
        if (action === 'claim') {
          messages.set(message, {
            ...claim,
            ...guessingResult({ ...claim, game: BUILT_IN.get(claim.game) }),
          });
          await storeClaim(tx, { ...claim, guildId, messageId });
        } else if (action === 'withdraw') {
          messages.delete(message);
          await withdrawClaims(tx, messageId);
        } else if (claim.userId === CAS.id) {
          excluded.add(claim.userId);
          await addRuling(tx, { ...member, ...EVERY_PUZZLE });
          for (const slot of await slotsOfPlayer(tx, member))
            await settle(tx, slot, nothingOutdated());
        }
      }
    });

    const oldestFirst = [...messages].sort(([a], [b]) => a - b).map(([, claim]) => claim);
    const bySlot = new Map(oldestFirst.map((c) => [`${c.userId} ${c.game.id} ${c.day}`, c]));
    const counting = [...bySlot.values()].filter(({ userId }) => !excluded.has(userId));
    const isBest = (own) =>
      own.won &&
      !counting.some((c) => c.game === own.game && c.day === own.day && rankOf(c) < rankOf(own));
    const sum = (list, figureOf) => list.reduce((total, each) => total + Number(figureOf(each)), 0);
    for (const game of ['wordle', 'all']) {
      const scope = { guildId, game };
      const resultsOf = (userId) =>
        counting.filter((c) => c.userId === userId && (game === 'all' || c.game.id === game));
      for (const days of [
        ALL_TIME,
        periodAround(TODAY, 'month'),
        { first: 0, last: TODAY - 2 },
        { first: TODAY - 1, last: TODAY },
      ]) {
        const expected = userIds.flatMap((userId) => {
          const own = resultsOf(userId).filter(({ day }) => day >= days.first && day <= days.last);
          const [points, wins] = [sum(own, (c) => c.points), sum(own, (c) => c.won)];
          const [crowns, averaged] = [sum(own, isBest), sum(own, averagedScore)];
          return own.length ? [{ userId, played: own.length, points, wins, crowns, averaged }] : [];
        });
        const tallies = await talliesIn(db, scope, days);
        expect(tallies.sort((a, b) => a.userId.localeCompare(b.userId))).toMatchObject(expected);
      }
      const streaks = await streaksOn(db, scope, { day: TODAY, isOpen: true });
      for (const userId of userIds) {
        const days = resultsOf(userId).map((c) => ({ ...c, won: c.won || game === 'all' }));
        expect(streaks.get(userId) ?? 0).toBe(statisticsOf(days, TODAY).currentStreak);
      }
    }
  };
  const changes = fc.array(change, { minLength: 5, maxLength: 50, size: 'max' });
  await fc.assert(fc.asyncProperty(changes, check), { numRuns: 30 });
}, 60_000);

test('players who are level on points share a place, with the better score above', () => {
  const tally = { played: 1, points: 6, wins: 1, crowns: 0, changes: 0 };
  const tallies = [
    { ...tally, userId: '1', averaged: 58 },
    { ...tally, userId: '2', averaged: 31 },
  ];
  expect(rankTallies(tallies, BUILT_IN.get('queens').scoring, 'points', new Map())).toMatchObject([
    { userId: '2', place: 1 },
    { userId: '1', place: 1 },
  ]);
});
