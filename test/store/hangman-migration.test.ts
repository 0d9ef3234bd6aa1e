import { expect, test } from 'vitest';
import { stateThatSetChannel } from '../../src/store/hangman.ts';
import { addHangmanLetters } from '../../src/store/migrations/0014-hangman-letters.ts';
import { findRound } from '../../src/store/rounds.ts';
import { freshDatabase } from '../support/database.ts';

async function migrated(rounds) {
  const db = await freshDatabase();
  await db.insertInto('servers').values({ guildId: '1', hangmanChannelId: 'games' }).execute();
  for (const [index, { state, ...round }] of rounds.entries()) {
    const row = { id: `${index}`, kind: 'hangman', guildId: '1', channelId: 'games', hosted: 0 };
    const rest = { language: 'en', boardLanguage: 'en', startedAt: index, version: 0 };
    await db
      .insertInto('rounds')
      .values({ ...row, ...rest, ...round, state: JSON.stringify(state) })
      .execute();
  }
  await addHangmanLetters(db.withoutPlugins());
  return db;
}

test('every round gets a spelling, and keeps one that it has', async () => {
  const db = await migrated([
    { word: 'ΛΟΓΟΣ', state: { turns: true } },
    { word: 'BIG TREE', hosted: 1, state: { hint: '"written": no' } },
    { word: 'BŒUF', hosted: 1, state: { written: 'bœuf' } },
  ]);
  const rounds = await Promise.all(['0', '1', '2'].map((id) => findRound(db, id)));
  expect(rounds.map(({ state }) => state.written)).toEqual(['λογος', 'BIG TREE', 'bœuf']);
});

test('a game channel keeps the choices of its last drawn word', async () => {
  const db = await migrated([
    { word: 'CAT', state: { written: 'cat', category: 'animals' } },
    { word: 'FIETS', language: 'nl', state: { written: 'fiets', list: 'Class 3' } },
    { word: 'PIE', hosted: 1, state: { written: 'pie', hint: '"setsChannel":true' } },
    { word: 'DOG', channelId: 'other', state: { written: 'dog' } },
  ]);
  expect(await stateThatSetChannel(db, 'games')).toMatchObject({ list: 'Class 3', language: 'nl' });
  expect(await stateThatSetChannel(db, 'other')).toBeUndefined();
});
