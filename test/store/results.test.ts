import { expect, test } from 'vitest';
import { ALL_TIME } from '../../src/core/calendar.ts';
import { rememberMember } from '../../src/store/members.ts';
import { loadOutcomes, recordResult, withdrawResults } from '../../src/store/results.ts';
import {
  dailyStandings,
  hangmanStandings,
  mostPlayedGame,
  saveHangmanScores,
} from '../../src/store/standings.ts';
import { freshDatabase } from '../support/database.ts';
import { ANN, aClaim, BOB, NOON, OTHER_SERVER, SERVER, TODAY } from './sample.ts';

async function withClaims(...claims) {
  const db = await freshDatabase();
  for (const server of [SERVER, OTHER_SERVER]) {
    for (const person of [ANN, BOB]) await rememberMember(db, server, person);
  }
  for (const claim of claims) await recordResult(db, aClaim(claim));
  return db;
}

const guessesOf = async (db, seenFrom) =>
  (await loadOutcomes(db, { userId: ANN.id, seenFrom }, 'wordle')).map(({ guesses }) => guesses);

test.each([
  ['a game played here over a later paste', { source: 'played' }, { statedAt: NOON + 1 }],
  ['a paste over a later Activity recap', {}, { source: 'activity', statedAt: NOON + 1 }],
  ['a later paste over an earlier one', { statedAt: NOON + 1 }, {}],
])('%s, in whichever order and server they arrive', async (_, stronger, weaker) => {
  const winner = { ...stronger, guesses: 2 };
  const loser = { ...weaker, guesses: 5 };
  expect(await guessesOf(await withClaims(winner, loser))).toEqual([2]);
  expect(await guessesOf(await withClaims(loser, winner))).toEqual([2]);
  expect(await guessesOf(await withClaims(winner, { ...loser, guildId: OTHER_SERVER }))).toEqual([
    2,
  ]);
});

test("a server sees its own pastes and played games, never another server's pastes", async () => {
  const db = await withClaims(
    { number: 1, guesses: 1 },
    { number: 2, guesses: 2, guildId: OTHER_SERVER },
    { number: 3, guesses: 3, guildId: '', source: 'played' },
    { number: 4, guesses: 4, guildId: '' },
  );
  expect((await guessesOf(db, SERVER)).sort()).toEqual([1, 3]);
  expect(await guessesOf(db, 'a server where she never played')).toEqual([]);
  expect((await guessesOf(db)).sort()).toEqual([1, 2, 3, 4]);
});

test('a deleted message takes only its own result along', async () => {
  const db = await withClaims({ messageId: 'a' }, { messageId: 'b', number: 1, guesses: 6 });
  expect(await withdrawResults(db, ['a', 'unknown'])).toBe(true);
  expect(await withdrawResults(db, ['a'])).toBe(false);
  expect(await guessesOf(db)).toEqual([6]);
});

test('daily standings add up one game in one server over the days asked', async () => {
  const db = await withClaims(
    { number: 2090, guesses: 1 },
    { number: 2089, guesses: 6 },
    { number: 2088, guesses: 2 },
    { userId: BOB.id, guesses: null },
    { guildId: OTHER_SERVER, userId: BOB.id },
    { game: 'woordle' },
  );
  expect(await dailyStandings(db, SERVER, 'wordle', { first: TODAY - 1, last: TODAY })).toEqual([
    { userId: BOB.id, name: BOB.name, points: 0, played: 1, wins: 0 },
    { userId: ANN.id, name: ANN.name, points: 7, played: 2, wins: 2 },
  ]);
  expect((await dailyStandings(db, SERVER, 'wordle', ALL_TIME)).at(-1).points).toBe(12);
  expect(await mostPlayedGame(db, SERVER)).toBe('wordle');
});

test('hangman standings add up one server from a moment on', async () => {
  const db = await withClaims();
  const score = { userId: ANN.id, guildId: SERVER, points: 3, solved: 0, endedAt: NOON };
  await saveHangmanScores(db, [
    { ...score, roundId: '1' },
    { ...score, roundId: '2', points: 5, solved: 1 },
    { ...score, roundId: '3', endedAt: NOON - 1 },
    { ...score, roundId: '4', guildId: OTHER_SERVER },
  ]);
  expect(await hangmanStandings(db, SERVER, NOON)).toEqual([
    { userId: ANN.id, name: ANN.name, points: 8, played: 2, wins: 1 },
  ]);
});
