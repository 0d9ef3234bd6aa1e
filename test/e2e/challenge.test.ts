import { expect, test } from 'vitest';
import { MAX_OPEN_CHALLENGES } from '../../src/commands/challenge/set.ts';
import { DAY, MINUTE } from '../../src/core/calendar.ts';
import { guessByForm, roundIn, watchForLeaks } from '../support/games.ts';
import { labelsOf, privateText, textOf } from '../support/messages.ts';
import { deleteData } from '../support/privacy.ts';
import { startWorld } from '../support/world.ts';

const setWord = async (seat, word, hint = '') =>
  seat.submit(await seat.command('wordle challenge'), { word, hint });

test('takers play in private, the table follows, and the word shows after a day', async () => {
  const world = await startWorld();
  const { ann, bob, mod, boss, clock } = world;
  const expectNoLeak = watchForLeaks(world);
  await setWord(ann, 'Frodo', 'A *hobbit*');
  const round = await roundIn(world);
  const post = await round.board('not in the word list');
  expect(await privateText(ann.click(post, 'Play'))).toContain('cannot play it');

  const [bobs, mods, bosses] = await Promise.all(
    [bob, mod, boss].map(async (seat) => (await seat.click(post, 'Play')).message),
  );
  for (const board of [post, bobs]) expect(textOf(board)).toContain('Hint: A \\*hobbit\\*');
  await guessByForm(bob, bobs, 'crane');
  await guessByForm(boss, bosses, 'crane');
  await world.restart();
  const { message: end } = await bob.command('wordle guess', { word: 'frodo' });
  await guessByForm(mod, mods, 'frodo');
  expect(textOf(await round.board('Solved by 2 of 3'))).toMatch(
    /1\. Mod, 1\/6 · 0:\d\d; 2\. Bob, 2\/6 · 0:\d\d; Boss, 1 guess so far/,
  );
  expect(await privateText(bob.click(post, 'Play'))).toContain('You got it in 2');
  expect(await privateText(bob.click(end, 'Analyse'))).toContain('**FRODO**: ');
  expectNoLeak('FRODO');

  const lateForm = await boss.click(bosses, 'Guess');
  clock.advance(DAY);
  const closed = await round.board('The word was **FRODO**');
  expect(textOf(closed)).toContain('Boss, X/6');
  expect(textOf(closed)).toContain("Ann's challenge has closed");
  expect(textOf(closed)).not.toContain('Find the word');
  expect(labelsOf(closed)).toEqual(['Set a challenge']);
  expect(await privateText(boss.submit(lateForm, { guess: 'frodo' }))).toContain('has closed');
});

test('of equal guesses the faster wins, each timed from their own Play', async () => {
  const world = await startWorld();
  const { ann, bob, mod, clock } = world;
  await setWord(ann, 'apple');
  const round = await roundIn(world);
  for (const [seat, minutes] of [
    [bob, 3],
    [mod, 1],
  ]) {
    const { message } = await seat.click(await round.board(), 'Play');
    clock.advance(minutes * MINUTE);
    await guessByForm(seat, message, 'apple');
  }
  expect(textOf(await round.board('2 of 2'))).toMatch(
    /1\. Mod, 1\/6 · 1:\d\d; 2\. Bob, 1\/6 · 3:\d\d/,
  );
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
    ['apple', 'may offend', 'oh shit'],
    ['café', 'holds the word', 'It is a CAFE!'],
    ['planet', 'holds the word', 'One of eight planets'],
  ];
  for (const [word, reason, hint] of cases) {
    expect(await privateText(setWord(ann, word, hint))).toContain(reason);
  }
});

test('a moderator can close a challenge, and a guess that comes too late starts no daily game', async () => {
  const world = await startWorld();
  const { ann, bob, mod } = world;
  await setWord(ann, 'apple');
  const round = await roundIn(world);
  await bob.click(await round.board(), 'Play');
  const { message: question } = await mod.click(await round.board(), 'Close');
  await mod.click(question, 'End the game');
  expect(labelsOf(await round.board('The word was **APPLE**'))).toContain('Meaning');
  expect(await privateText(bob.command('wordle guess', { word: 'apple' }))).toContain(
    'has just ended',
  );

  await deleteData(ann);
  expect(await world.db().selectFrom('games').select('answer').execute()).toEqual([]);
});

test('deleting your data gives no attempt at your own word, and no second one', async () => {
  const world = await startWorld();
  const { ann, bob, mod, clock } = world;
  await setWord(ann, 'Zoëlla');
  const round = await roundIn(world);
  const post = await round.board();
  await guessByForm(bob, (await bob.click(post, 'Play')).message, 'planet');
  await round.board('Bob, 1 guess so far');

  for (const seat of [ann, bob, mod]) await deleteData(seat);
  expect(textOf(await round.board('Nobody has played'))).not.toContain('Ann');
  for (const seat of [ann, bob]) {
    expect(await privateText(seat.click(post, 'Play'))).toContain('before you deleted your data');
  }
  expect(labelsOf((await mod.click(post, 'Play')).message)).toContain('Guess');

  clock.advance(DAY);
  await round.board('The word was **Zoëlla**');
  expect(await world.db().selectFrom('rounds').select('barred').execute()).toEqual([
    { barred: '' },
  ]);
});

test('a channel holds only so many open challenges, and a refused word is kept', async () => {
  const { ann, bob } = await startWorld();
  for (let open = 1; open < MAX_OPEN_CHALLENGES; open++) await setWord(ann, 'apple');
  const forms = await Promise.all([ann, bob].map((seat) => seat.command('wordle challenge')));
  const answers = await Promise.all(
    [ann, bob].map((seat, index) => seat.submit(forms[index], { word: 'lemon' })),
  );
  expect(textOf(answers[0].message)).toContain('Your challenge is in the channel');
  const { message: refusal } = answers[1];
  expect(textOf(refusal)).toContain(`${MAX_OPEN_CHALLENGES} open challenges`);
  expect(JSON.stringify((await bob.click(refusal, labelsOf(refusal)[0])).form)).toContain('lemon');
  expect(await privateText(bob.command('wordle challenge'))).toContain('open challenges');
});
