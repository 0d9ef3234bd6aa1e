import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../src/core/calendar.ts';
import { deletePerson, exportPerson } from '../../src/store/personal-data.ts';
import { guessOnBoard, roundIn, watchForLeaks } from '../support/games.ts';
import {
  addList,
  FILMS,
  guess,
  host,
  liveRounds,
  nextWord,
  solve,
  startGameChannel,
} from '../support/hangman.ts';
import { botMessages, privateText, textOf } from '../support/messages.ts';
import { startWorld } from '../support/world.ts';

const lastBoard = (world) => textOf(botMessages(world).at(-1));

describe('a wild guesser', () => {
  test('is held to three misses by the players of the word before, however he waits', async () => {
    const { world, round: first } = await startGameChannel();
    const { ann, bob, mod, clock } = world;
    await solve(ann, first);
    const round = await nextWord(world);
    for (const letter of round.wrong.slice(0, 10)) bob.say(letter);
    await round.board('Sitting this word out: Bob · back <t:');

    await world.restart();
    clock.advance(9 * MINUTE);
    expect(await guess(bob, round.wrong[3])).toContain('After 3 misses');
    for (const letter of round.wrong.slice(3, 6)) await guess(mod, letter);
    expect(await guess(bob, round.wrong[6])).toContain('After 3 misses');
    expect(await round.guesses()).toEqual(round.wrong.slice(0, 6));

    clock.advance(10 * MINUTE);
    expect(await guess(bob, round.wrong[6])).toContain('is a miss');
  });

  test('stays on the bench while the bot is down', async () => {
    const world = await startWorld();
    const { ann, bob, clock } = world;
    await ann.command('hangman start');
    const round = await roundIn(world);
    await guess(ann, round.right[0]);
    for (const letter of round.wrong.slice(0, 3)) await guess(bob, letter);
    await world.restart(() => clock.advance(30 * MINUTE));
    expect(await guess(bob, round.wrong[3])).toContain('After 3 misses');
  });

  test('is not someone who plays alone against a host', async () => {
    const world = await startWorld();
    const { ann, bob } = world;
    await host(bob, { word: 'apple' });
    await solve(ann, { word: 'apple' });
    await host(ann, { word: 'melon' });
    for (const letter of 'abc') await guess(bob, letter);
    expect(await guess(bob, 'd')).toContain('is a miss');
  });
});

describe('in a game channel', () => {
  test('only a moderator stops a round that others have played', async () => {
    const { world } = await startGameChannel();
    const { ann, bob, mod } = world;
    await ann.command('hangman start');
    const alone = await roundIn(world);
    await guess(ann, alone.wrong[0]);
    await ann.command('hangman stop');
    await alone.board('Ann stopped the round');

    await ann.command('hangman start', { rounds: 2 });
    await solve(bob, await roundIn(world));
    const shared = await nextWord(world);
    expect(await privateText(ann.command('hangman stop'))).toContain('only a moderator');
    await mod.command('hangman stop');
    await shared.board('Mod stopped the round');

    const { id } = world.people.mod;
    expect((await exportPerson(world.db(), id)).roundsStopped).toHaveLength(1);
    expect(JSON.stringify(await exportPerson(world.db(), world.people.ann.id))).not.toContain(id);
    await deletePerson(world.db(), id, world.clock.now());
    expect((await exportPerson(world.db(), id)).roundsStopped).toEqual([]);
  });

  test('hosts and matches wait in line, in secret and across a restart', async () => {
    const { world, round } = await startGameChannel();
    const { ann, bob, mod, boss, people } = world;
    const expectNoLeak = watchForLeaks(world);
    await guess(bob, round.wrong[0]);
    expect(await privateText(host(ann, { word: 'kumquat' }))).toContain('Yours is next in line');
    expect(await privateText(ann.command('hangman host'))).toContain('already have a place');
    await host(boss, { word: 'lychee' });
    expect(await privateText(mod.command('hangman start', { rounds: 2 }))).toContain('behind 2');
    expect(await privateText(boss.command('hangman stop'))).toContain('left the line');
    await round.board('Next in line: Ann, Mod\n');
    const match = world.db().selectFrom('rounds').where('starterId', '=', people.mod.id);
    const { word } = await match.select('word').executeTakeFirstOrThrow();
    expect(JSON.stringify(await exportPerson(world.db(), people.mod.id))).not.toMatch(
      new RegExp(`"(${word}|${word.toLowerCase()})\\\\?"`),
    );

    await world.restart();
    await solve(bob, round);
    expect(textOf(await (await nextWord(world)).board('Hosted by Ann'))).toContain('line: Mod');
    expectNoLeak('KUMQUAT');
    await solve(bob, { word: 'kumquat' });
    await (await nextWord(world)).board('Word 1 of 2');
  });

  test('a word that is left makes way for the line, whose host never gets to guess', async () => {
    const { world, round } = await startGameChannel();
    await guess(world.bob, round.wrong[0]);
    await host(world.ann, { word: 'kumquat' });
    await deletePerson(world.db(), world.people.ann.id, world.clock.now());
    const inLine = world.db().selectFrom('rounds').where('pending', '=', 1);
    expect(await inLine.select(['redrawAt', 'messageId']).execute()).toEqual([
      { redrawAt: null, messageId: null },
    ]);
    world.clock.advance(10 * MINUTE);
    await round.board('The word was');
    await (await nextWord(world)).board('Hosted by');
    expect(await guess(world.ann, 'kumquat')).toContain('You are the host');
  });

  test('only a manager changes the list', async () => {
    const { world } = await startGameChannel();
    const { ann, boss } = world;
    const start = (seat, options) => privateText(seat.command('hangman start', options));
    await addList(world, 'Films', FILMS);
    await start(boss, { list: 'Films' });
    await start(ann);
    await (await roundIn(world)).board('letters · Films');

    expect(await start(ann, { category: 'food' })).toContain('only a manager');
    const once = await roundIn(world);
    await once.board('Food');
    await solve(ann, once);
    await (await nextWord(world)).board('letters · Films');

    await start(boss, { language: 'en' });
    await start(ann, { list: 'Films' });
    await solve(ann, await roundIn(world));
    await (await nextWord(world)).board('letters · English');
  });

  test('a guess in the pause learns nothing of the next word', async () => {
    const { world, round } = await startGameChannel();
    await solve(world.ann, round);
    for (const text of ['7', 'λ', 'e']) {
      expect(await guess(world.ann, text)).toMatch(/^The next word comes[^_]*$/);
    }
  });
});

describe('a match', () => {
  test('on a list has no word twice, also as a rematch, and ends with its words', async () => {
    const world = await startWorld();
    const { ann } = world;
    await addList(world, 'Films', FILMS);
    await ann.command('hangman start', { list: 'Films' });
    await solve(ann, await roundIn(world));
    expect(await privateText(ann.command('hangman start', { list: 'Films', rounds: 9 }))).toContain(
      'this match has 3 words',
    );

    for (const _ of ['match', 'rematch']) {
      let round = await roundIn(world);
      await solve(ann, round);
      await solve(ann, await nextWord(world));
      round = await nextWord(world);
      await solve(ann, round);
      const end = await round.board('Ann wins the match');
      for (const film of FILMS) expect(textOf(end)).toContain(`✅ **${film}**: A film`);
      await ann.click(end, 'Rematch').acknowledged;
    }
  });

  test('with no points has no winner', async () => {
    const world = await startWorld();
    await world.ann.command('hangman start', { rounds: 2 });
    const round = await roundIn(world);
    await guess(world.ann, round.wrong[0]);
    await world.ann.command('hangman stop');
    const end = textOf(await round.board('The match is over'));
    expect(end).toContain('Ann **-1**');
    expect(end).not.toMatch(/wins|podium/);
  });

  test('of the longest titles and hints still fits its last message', async () => {
    const world = await startWorld();
    const titles = [...'abcdefghijklmnopqrst'].map((letter) => `${letter}${'-x'.repeat(39)}`);
    await addList(world, 'Long', titles, { hint: '*'.repeat(200) });
    await world.ann.command('hangman start', { list: 'Long', rounds: 20 });
    for (const _ of titles) {
      await expect.poll(() => liveRounds(world), { interval: 10 }).toMatchObject([{ pending: 0 }]);
      await solve(world.ann, (await liveRounds(world))[0]);
      await world.db().updateTable('rounds').set({ pending: 0 }).execute();
    }
    await expect.poll(() => lastBoard(world)).toContain('Ann wins the match');
    expect(lastBoard(world).match(/✅/g)).toHaveLength(20);
  });
});

test('the board follows the chat after a guess by button', async () => {
  const world = await startWorld();
  const { ann, bob, discord, channel } = world;
  await ann.command('hangman start');
  const round = await roundIn(world);
  await guessOnBoard(ann, await round.board(), round.wrong[0]);
  await round.board('9/10');
  for (let line = 0; line < 6; line++) bob.say(`this is line ${line}`);
  await expect.poll(() => discord.messages(channel).slice(-3).map(textOf).join()).toContain('9/10');
});
