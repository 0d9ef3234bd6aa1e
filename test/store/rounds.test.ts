import { expect, test } from 'vitest';
import { saveDelivery } from '../../src/store/delivery.ts';
import { rememberMember } from '../../src/store/members.ts';
import { outdateBoard, outdatedBoards } from '../../src/store/round-boards.ts';
import { roundsOverdue } from '../../src/store/round-deadlines.ts';
import {
  findLiveRound,
  findRound,
  insertRound,
  pruneRounds,
  saveRound,
} from '../../src/store/rounds.ts';
import { freshDatabase } from '../support/database.ts';
import { ANN, aRound, NOON, SERVER } from './sample.ts';

async function withRound() {
  const db = await freshDatabase();
  await rememberMember(db, SERVER, ANN);
  await insertRound(db, aRound(), true);
  return { db, round: await findRound(db, 'round') };
}

const move = (guess) => ({ player: ANN, guess, playedAt: NOON });
const save = (db, round, changes) =>
  db.transaction().execute((tx) => saveRound(tx, round, { ...round, ...changes }, NOON + 1));

test('of several moves from one version, exactly one counts', async () => {
  const { db, round } = await withRound();
  const letters = [...'ABCD'];
  const saved = await Promise.all(letters.map((it) => save(db, round, { moves: [move(it)] })));

  expect(saved.filter(Boolean)).toHaveLength(1);
  expect(await findRound(db, 'round')).toMatchObject({
    version: 1,
    moves: [move(letters[saved.indexOf(true)])],
  });
});

test('a channel has one exclusive round of a kind, until that ends', async () => {
  const db = await freshDatabase();
  const insert = (id, changes) => insertRound(db, aRound({ id, ...changes }), true);
  expect((await Promise.all([insert('1'), insert('2')])).sort()).toEqual([false, true]);
  expect(await insert('3', { kind: 'together' })).toBe(true);
  expect(await insert('4', { channelId: 'other' })).toBe(true);

  await save(db, await findLiveRound(db, 'hangman', 'channel'), { ending: 'stopped' });
  expect(await findLiveRound(db, 'hangman', 'channel')).toBeUndefined();
  expect(await insert('5')).toBe(true);
});

test('a round is due from its deadline until it has ended', async () => {
  const { db, round } = await withRound();
  expect(await roundsOverdue(db, round.deadline - 1)).toEqual([]);
  expect(await roundsOverdue(db, round.deadline)).toMatchObject([{ id: 'round' }]);
  await save(db, round, { ending: 'expired' });
  expect(await roundsOverdue(db, round.deadline)).toEqual([]);
  expect(await outdateBoard(db, 'round', NOON)).toBe(false);
});

test('a board stays due when the round moved on while it was being drawn', async () => {
  const { db, round } = await withRound();
  await save(db, round, { moves: [move('E')] });
  await saveDelivery(db, 'rounds', round, { messageId: 'board', posting: 0, redrawAt: null });
  expect(await outdatedBoards(db)).toMatchObject([{ id: 'round' }]);

  await saveDelivery(db, 'rounds', await findRound(db, 'round'), {
    messageId: 'board',
    posting: 0,
    redrawAt: null,
  });
  expect(await outdatedBoards(db)).toEqual([]);
});

test('pruning takes an old round with its moves, but only once it has ended', async () => {
  const { db, round } = await withRound();
  await pruneRounds(db, NOON + 1);
  expect(await save(db, round, { moves: [move('PLANET')], ending: 'won' })).toBe(true);
  await pruneRounds(db, NOON + 1);
  expect(await findRound(db, 'round')).toBeUndefined();
  expect(await db.selectFrom('moves').selectAll().execute()).toEqual([]);
});
