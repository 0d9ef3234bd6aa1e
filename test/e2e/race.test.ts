import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { MINUTE } from '../../src/core/calendar.ts';
import { PAUSE_MS } from '../../src/services/rounds/race.ts';
import { exportPerson } from '../../src/store/personal-data.ts';
import { changeWordList } from '../../src/store/word-lists.ts';
import { guessByForm, watchForLeaks, wrongWords } from '../support/games.ts';
import { startKillableBot } from '../support/killable-bot.ts';
import { labelsOf, privateText, textOf } from '../support/messages.ts';
import { deleteData } from '../support/privacy.ts';
import { startDiscord, startWorld } from '../support/world.ts';

/** The race's one public message, once it shows `text`. */
async function shown({ discord, channel }, text) {
  await expect
    .poll(() => discord.messages(channel).map(textOf))
    .toEqual([expect.stringMatching(text)]);
  return discord.messages(channel)[0];
}

async function nextWord(world, number) {
  world.clock.advance(PAUSE_MS.next);
  const board = await shown(world, new RegExp(`Word ${number} of \\d+; Solved`));
  const live = world.db().selectFrom('rounds').select('word').where('ending', 'is', null);
  return { board, ...(await live.executeTakeFirstOrThrow()) };
}

async function startRace(world, options, ...others) {
  await world.ann.command('wordle race', options);
  const lobby = await shown(world, /1 player/);
  for (const seat of others) await seat.click(lobby, 'Join').acknowledged;
  await world.ann.click(await shown(world, `${others.length + 1} player`), 'Start').acknowledged;
  await shown(world, /Get ready/);
  return nextWord(world, 1);
}

const guess = (seat, word) => privateText(seat.command('wordle guess', { word }));

test('giving up in a race promises no word while the others still guess', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  const { board, word } = await startRace(world, {}, bob);
  const { message: own } = await guessByForm(ann, board, wrongWords(word, 1)[0]);
  const { message: question } = await ann.click(own, 'Give up');
  expect(textOf(question)).toContain('is shown when its round ends');
  expect(await privateText(ann.click(question, 'Yes, give up'))).not.toContain(word);

  const exported = async () => (await exportPerson(world.db(), world.people.ann.id)).games;
  expect(await exported()).toMatchObject([{ answer: null }]);
  await guess(bob, word);
  expect(await exported()).toMatchObject([{ answer: word }]);
});

test('a race goes from its lobby over two words to a podium, a review and a rematch', async () => {
  const world = await startWorld();
  const { ann, bob, mod, boss, clock } = world;
  const expectNoLeak = watchForLeaks(world);
  await bob.command('wordle play');
  const first = await startRace(world, { rounds: 2, seconds: 100 }, bob);
  const [miss] = wrongWords(first.word, 1);

  const { message: own } = await guessByForm(ann, first.board, miss);
  expect(textOf(own)).toMatch(/Wordle race · Word 1 of 2\n5 guesses left/);
  expect(await privateText(mod.click(first.board, 'Join'))).toContain('from word 2');
  expect(await guess(mod, first.word)).toContain('not used');
  expect(await guess(bob, first.word)).toContain('You got it in 1');
  const field = await shown(world, /1\. Bob, 1\/6 · 0:\d\d; Ann, 1 guess so far/);
  expect(textOf(field)).not.toContain(miss);
  expectNoLeak(first.word);

  await guessByForm(ann, own, first.word);
  const pause = await shown(world, /Best: Bob.*1\. Bob, 6\d\d points; 2\. Ann, 5\d\d points/s);
  expect(await privateText(ann.click(pause, 'My score'))).toContain('**number 2** of 2');
  expect(await guess(bob, miss)).toContain('not used');

  const second = await nextWord(world, 2);
  expect(second.word).not.toBe(first.word);
  expect(await privateText(boss.click(second.board, 'Guess'))).toContain('too late to join');
  await ann.submit(await ann.click(own, 'Next word'), { guess: second.word });
  await guess(bob, wrongWords(second.word, 1)[0]);
  const slowForm = await mod.click(second.board, 'Guess');
  await world.restart();
  await shown(world, /Solved by 1 of 3/);
  clock.advance(100_000);
  const podium = await shown(world, /Ann wins the race.*podium\.png/s);
  expect(await privateText(mod.submit(slowForm, { guess: second.word }))).toContain('is over');

  const { message: review } = await bob.click(podium, 'Review');
  expect(labelsOf(review)).toEqual([first.word, second.word]);
  expect(await privateText(bob.click(review, second.word))).toContain('analysis.png');
  const daily = world.db().selectFrom('games').select('guesses').where('day', 'is not', null);
  expect(await daily.execute()).toEqual([{ guesses: '' }]);

  await Promise.all([bob, mod].map((seat) => seat.click(podium, 'Rematch').acknowledged));
  await expect
    .poll(() => textOf(world.discord.messages(world.channel).at(-1)))
    .toMatch(/2 words, 1:40 a word.*2 players/s);
});

test('who is out of guesses is not told the word, and who sat a word out holds nobody up', async () => {
  const world = await startWorld();
  const { ann, bob, mod, clock } = world;
  const first = await startRace(world, { rounds: 4 }, bob, mod);
  let last;
  for (const word of wrongWords(first.word, 6)) last = await bob.command('wordle guess', { word });
  expect(textOf(last.message)).toContain('Out of guesses');
  expect(textOf(last.message)).not.toContain(first.word);
  expect(labelsOf(last.message)).toEqual(['Next word']);
  await guess(ann, first.word);
  await shown(world, /Solved by 1 of 3/);
  clock.advance(2 * MINUTE);
  await shown(world, /Next word/);

  const second = await nextWord(world, 2);
  for (const seat of [ann, bob]) await guess(seat, second.word);
  await shown(world, /Next word/);
  await nextWord(world, 3);
  clock.advance(2 * MINUTE);
  await shown(world, /Nobody guessed at this word.*Ann wins/s);
});

test('a lobby is started by its starter, or by itself with two, and lapses with one', async () => {
  const world = await startWorld();
  const { ann, bob, clock } = world;
  await ann.command('wordle race');
  expect(await privateText(bob.click(await shown(world, /1 player/), 'Start'))).toContain(
    'Only the player',
  );
  clock.advance(5 * MINUTE);
  await ann.click(await shown(world, /Nobody joined/), 'New race').acknowledged;
  expect(await privateText(bob.command('wordle race'))).toContain('You are in the race');
  await shown(world, /2 players/);
  clock.advance(5 * MINUTE);
  await shown(world, /Get ready|Word 1/);

  const { board } = await nextWord(world, 1);
  await ann.click((await ann.click(board, 'Stop')).message, 'End the game');
  expect(textOf(await shown(world, /Ann stopped the race.*Nobody scored/s))).not.toContain(
    'podium',
  );
});

test('an own list gives each single word once, takes any letters, and ends with the hints', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  const entries = [
    { written: 'DNA', hint: 'A helix' },
    { written: 'Mitochondria', hint: 'Makes energy' },
    { written: 'cell wall' },
  ];
  await changeWordList(
    world.db(),
    { guildId: world.server.id, name: 'Biology', language: 'en' },
    () => entries,
  );
  const first = await startRace(world, { rounds: 9, list: 'biology' }, bob);
  const { hint } = entries.find(({ written }) => written.toUpperCase() === first.word);
  expect(textOf(first.board)).toContain(hint);
  expect(await guess(ann, 'q'.repeat(first.word.length))).toMatch(new RegExp(`${hint}\n5 guesses`));
  for (const seat of [ann, bob]) await guess(seat, first.word);
  await shown(world, /Next word/);

  await deleteData(bob);
  const second = await nextWord(world, 2);
  await guess(ann, second.word);
  const end = textOf(await shown(world, /Ann wins/));
  for (const line of ['**DNA**: A helix', '**MITOCHONDRIA**: Makes energy'])
    expect(end).toContain(line);
  expect(end).not.toContain('Bob');
});

test('a race survives a kill, with its guesses and the time that was left', async () => {
  const place = await startDiscord();
  const { ann, discord } = place;
  const bot = await startKillableBot(discord);
  const endsAt = (message) => 1000 * Number(/Time is up <t:(\d+)/.exec(textOf(message))[1]);
  await ann.command('wordle race', { seconds: 300 });
  await ann.click(await shown(place, /1 player/), 'Start').acknowledged;
  const before = endsAt(await shown(place, /Word 1 of 5/));
  // An obscure word, which is never an answer.
  await guess(ann, 'aahed');
  await sleep(4000);

  const killedAt = Date.now();
  await bot.killAndRestart(() => sleep(4000));
  const downMs = Date.now() - killedAt;
  const board = await ann.command('wordle guess', { word: 'zanza' });
  expect(textOf(board.message)).toContain('4 guesses left');
  const after = endsAt(await shown(place, /Ann, 2 guesses so far/));
  // A deadline that was left alone would not move, and one that began anew would move 4 s further.
  expect(after - before).toBeGreaterThanOrEqual(3000);
  expect(after - before).toBeLessThan(downMs + 3000);
});

test.each([
  ['between two words', false],
  ['at the next word', true],
])('a Stop that is confirmed %s ends the race, and no later one', async (_, hasNextWord) => {
  const world = await startWorld();
  const { ann } = world;
  const { board, word } = await startRace(world, { rounds: 3 });
  const { message: question } = await ann.click(board, 'Stop');
  const { message: forgotten } = await ann.click(board, 'Stop');
  await guess(ann, word);
  await shown(world, /Next word/);
  if (hasNextWord) await nextWord(world, 2);

  expect(await privateText(ann.click(question, 'End the game'))).toBe('The round was stopped.');
  await ann.click(await shown(world, /Ann stopped the race.*Ann wins/s), 'Rematch').acknowledged;
  expect(await privateText(ann.click(forgotten, 'End the game'))).toBe('That round is over.');
});

test('a racer who deletes their data leaves the lobby at once', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  await ann.command('wordle race');
  await bob.click(await shown(world, /1 player/), 'Join').acknowledged;
  await shown(world, /2 players: Ann, Bob/);
  const { message: privacy } = await bob.command('privacy');
  for (const label of ['Delete everything', 'Yes, delete it all']) await bob.click(privacy, label);
  expect(textOf(await shown(world, /1 player/))).not.toContain('Bob');
});
