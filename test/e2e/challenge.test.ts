import { expect, test } from 'vitest';
import { DAY } from '../../src/core/calendar.ts';
import { guessByForm, roundIn, watchForLeaks } from '../support/games.ts';
import { labelsOf, privateText, textOf } from '../support/messages.ts';
import { startWorld } from '../support/world.ts';

const setWord = async (seat, word) => seat.submit(await seat.command('wordle challenge'), { word });

test('takers play in private, the table follows, and the word shows after a day', async () => {
  const world = await startWorld();
  const { ann, bob, mod, boss, clock } = world;
  const expectNoLeak = watchForLeaks(world);
  await setWord(ann, 'Frodo');
  const round = await roundIn(world);
  const post = await round.board('not in the word list');
  expect(await privateText(ann.click(post, 'Play'))).toContain('cannot play it');

  const [bobs, mods, bosses] = await Promise.all(
    [bob, mod, boss].map(async (seat) => (await seat.click(post, 'Play')).message),
  );
  await guessByForm(bob, bobs, 'crane');
  await guessByForm(boss, bosses, 'crane');
  await world.restart();
  const { message: end } = await bob.command('wordle guess', { word: 'frodo' });
  await guessByForm(mod, mods, 'frodo');
  await round.board('**1.** Mod · `1/6`\n**2.** Bob · `2/6`\nBoss · playing');
  expect(await privateText(bob.click(post, 'Play'))).toContain('You got it in 2');
  expect(await privateText(bob.click(end, 'Analyse'))).toContain('FRODO: answers left');
  expectNoLeak('FRODO');

  clock.advance(DAY);
  const closed = await round.board('The word was **FRODO**');
  expect(textOf(closed)).toContain('Boss · did not finish');
  expect(labelsOf(closed)).toEqual([]);
  expect(await privateText(guessByForm(boss, bosses, 'frodo'))).toContain('has closed');
});

test('the language follows the word, and challenges can run side by side', async () => {
  const world = await startWorld();
  for (const [word, language] of [
    ['θάλασσα', 'Ελληνικά'],
    ['gezellig', 'Nederlands'],
    ['tree', 'English'],
  ]) {
    await setWord(world.ann, word);
    expect(textOf(await (await roundIn(world)).board())).toContain(
      `${word.length} letters, ${language}.\nCloses`,
    );
  }
});

test('a word that will not do is refused with its reason', async () => {
  const { ann } = await startWorld();
  const cases = [
    ['cat', 'needs 4 to 8'],
    ['wonderful', 'needs 4 to 8'],
    ['two up', 'letters only'],
    ['слово', 'letters only'],
    ['shit', 'may offend'],
  ];
  for (const [word, reason] of cases) {
    expect(await privateText(setWord(ann, word))).toContain(reason);
  }
});

test('a moderator can close a challenge, and a guess that comes too late starts no daily game', async () => {
  const world = await startWorld();
  const { ann, bob, mod } = world;
  await setWord(ann, 'apple');
  const round = await roundIn(world);
  await bob.click(await round.board(), 'Play');
  await mod.click(await round.board(), 'Close').acknowledged;
  await round.board('The word was **APPLE**');
  expect(await privateText(bob.command('wordle guess', { word: 'apple' }))).toContain('has closed');

  const { message } = await ann.command('privacy');
  for (const label of ['Delete everything', 'Yes, delete it all']) await ann.click(message, label);
  expect(await world.db().selectFrom('games').select('answer').execute()).toEqual([]);
});
