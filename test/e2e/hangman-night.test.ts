import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/core/calendar.ts';
import { exportPerson } from '../../src/store/personal-data.ts';
import { deleteServer } from '../../src/store/servers.ts';
import { deleteWordList } from '../../src/store/word-lists.ts';
import { roundIn, watchForLeaks } from '../support/games.ts';
import {
  addList,
  FILMS,
  guess,
  liveRounds,
  nextWord,
  solve,
  startGameChannel,
} from '../support/hangman.ts';
import { startKillableBot } from '../support/killable-bot.ts';
import { botMessages, labelsOf, privateText, textOf } from '../support/messages.ts';
import { startDiscord, startWorld } from '../support/world.ts';

describe('a match', () => {
  test('plays its words by itself, keeps the scores and ends on a podium', async () => {
    const world = await startWorld();
    const { ann, bob, restart } = world;
    const expectNoLeak = watchForLeaks(world);
    await ann.command('hangman start', { rounds: 3 });
    const first = await roundIn(world);
    await first.board('Word 1 of 3');
    ann.say(first.wrong[0]);
    await solve(bob, first);
    expect(labelsOf(await first.board('Bob **5** · Ann **-1**'))).toContain('Next word coming…');

    await restart();
    const second = await nextWord(world);
    expect(textOf(await second.board('Word 2 of 3'))).toContain('Bob **5** · Ann **-1**');
    expectNoLeak(second.word);
    await solve(ann, second);
    const third = await nextWord(world);
    ann.say('so close');
    await solve(bob, third);

    const podium = await third.board('Bob wins the match');
    expect(ann.messages().at(-1).id).toBe(podium.id);
    expect(podium.attachments[0].alt).toBe('The podium: 1. Bob, 10 points; 2. Ann, 4 points.');
    await expect
      .poll(() => botMessages(world).map(({ attachments }) => attachments.length))
      .toEqual([0, 0, 1]);
    expect(await liveRounds(world)).toEqual([]);

    await bob.click(podium, 'Rematch').acknowledged;
    await (await roundIn(world)).board('Word 1 of 3');
  });

  test('goes on after a word that ran out, and ends with one that nobody played', async () => {
    const world = await startWorld();
    await world.ann.command('hangman start', { rounds: 20 });
    const first = await roundIn(world);
    await world.bob.command('hangman guess', { guess: first.right[0] });
    world.clock.advance(3 * MINUTE);
    await first.board('the round ended');
    const second = await nextWord(world);
    world.clock.advance(3 * MINUTE);
    await second.board('Bob wins the match');
    expect(await liveRounds(world)).toEqual([]);
  });

  test('has no podium if nobody played at all', async () => {
    const world = await startWorld();
    await world.ann.command('hangman start', { rounds: 2 });
    const round = await roundIn(world);
    world.clock.advance(3 * MINUTE);
    expect(textOf(await round.board('The match is over'))).not.toContain('podium');
  });

  test('is stopped by its starter between two words, and can end in a tie', async () => {
    const world = await startWorld();
    const { ann, bob } = world;
    await ann.command('hangman start', { rounds: 5 });
    await solve(ann, await roundIn(world));
    await solve(bob, await nextWord(world));
    expect(await privateText(bob.command('hangman stop'))).toContain('Only the player who started');
    await ann.command('hangman stop');
    const podium = await (await roundIn(world)).board('Ann and Bob share the match');
    expect(textOf(podium)).not.toContain('The word was');
    expect(await liveRounds(world)).toEqual([]);
  });

  test('survives kill -9 straight after each word', async () => {
    const place = await startDiscord();
    const { ann, boss, discord } = place;
    const bot = await startKillableBot(discord);
    await boss.command('words add', {
      name: 'one',
      file: { name: 'a.txt', data: Buffer.from('apple') },
    });
    await ann.command('hangman start', { list: 'one', rounds: 2 });

    const texts = () => botMessages(place).map(textOf);
    for (const number of [1, 2]) {
      await expect.poll(() => texts().at(-1)).toContain(`Word ${number} of 2`);
      await solve(ann, { word: 'apple' });
      await bot.killAndRestart();
    }
    await expect
      .poll(texts)
      .toEqual([
        'Ann solved it! The word was **apple**.',
        expect.stringContaining('1. Ann, 10 points'),
      ]);
  });
});

describe("a server's own list", () => {
  test('is played without repeats until it is used up, in any channel', async () => {
    const world = await startWorld();
    const { discord, server, people } = world;
    await addList(world, 'Films', FILMS);
    const words = [];
    for (const name of ['Films', 'films', 'FILMS', 'Films', 'films', 'FILMS']) {
      const channel = discord.addChannel(server, `room-${words.length}`);
      await discord.as(people.ann, channel).command('hangman start', { list: name });
      const round = await roundIn(world, channel);
      expect(textOf(await round.board())).toMatch(/letters · Films\nHint: A film/);
      words.push(round.word);
      if (words.length === 2) await world.restart();
    }
    const all = ['AMELIE', 'MAMMA MIA!', 'TOY STORY 3'];
    expect([words.slice(0, 3).sort(), words.slice(3).sort()]).toEqual([all, all]);
  });

  test('is played in its own letters', async () => {
    const world = await startWorld();
    await addList(world, 'Klasse', ['schön'], { language: 'de' });
    await world.ann.command('hangman start', { list: 'Klasse' });
    expect(await guess(world.ann, 'schon')).toContain('is a miss');
    expect(await guess(world.ann, 'ö')).toContain('_ _ _ Ö _');
    await (await roundIn(world)).board('Deutsch · Klasse');
  });

  test('is suggested as its name is typed', async () => {
    const world = await startWorld();
    for (const name of ['Films', 'Birds']) await addList(world, name, FILMS);
    const { suggestions } = await world.ann.autocomplete('hangman start', 'list', 'fi');
    expect(suggestions.map(({ value }) => value)).toEqual(['Films']);
  });

  test('that is unknown, or comes with a category, is refused', async () => {
    const world = await startWorld();
    const start = (options) => privateText(world.ann.command('hangman start', options));
    await addList(world, 'Rude', ['fuck']);
    expect(await start({ list: '*nope*' })).toContain('no list called **\\*nope\\***');
    expect(await start({ list: 'Rude' })).toContain('with words to play');
    expect(await start({ list: 'Rude', category: 'food' })).toContain('no categories');
  });

  test('can be removed in mid-match, and leaves nothing behind', async () => {
    const world = await startWorld();
    const played = () => world.db().selectFrom('playedEntries').selectAll().execute();
    await addList(world, 'Films', FILMS);
    await world.ann.command('hangman start', { list: 'Films', rounds: 2 });
    const first = await roundIn(world);
    await deleteWordList(world.db(), { guildId: world.server.id, name: 'films' });
    expect(await played()).toEqual([]);
    await solve(world.ann, first);
    await (await nextWord(world)).board('letters · English');

    await addList(world, 'Films', FILMS);
    await world.ann.command('hangman stop');
    await world.ann.command('hangman start', { list: 'Films' });
    expect(await played()).toHaveLength(1);
    await deleteServer(world.db(), world.server.id);
    expect(await played()).toEqual([]);
  });

  test("keeps its word out of the starter's data export", async () => {
    const world = await startWorld();
    await addList(world, 'Films', ['Amélie']);
    await world.ann.command('hangman start', { list: 'Films' });
    const exported = JSON.stringify(await exportPerson(world.db(), world.people.ann.id));
    expect(exported).toContain(world.channel.id);
    expect(exported).not.toMatch(/am.lie/i);
  });
});

describe('the game channel', () => {
  test('always has a round, which never idles out', async () => {
    const { world, round } = await startGameChannel();
    expect(textOf(await round.board())).not.toContain('unless someone guesses');
    world.clock.advance(DAY);
    await world.restart();
    world.ann.say(round.word);
    await round.board('Ann solved it');
    expect((await nextWord(world)).word).not.toBe(round.word);
  });

  test('makes room for a hosted word while its own is untouched, and then goes on', async () => {
    const { world } = await startGameChannel();
    const { ann, bob } = world;
    await ann.submit(await ann.command('hangman host'), { word: 'apple' });
    await expect
      .poll(() => botMessages(world).map(textOf))
      .toEqual([expect.stringContaining('Hosted')]);
    await solve(bob, await roundIn(world));
    const own = await nextWord(world);
    await bob.command('hangman guess', { guess: own.wrong[0] });
    expect(await privateText(ann.command('hangman start'))).toContain('already running');
  });

  test('makes room once its word has been left for ten minutes, and reveals that word', async () => {
    const { world, round } = await startGameChannel();
    await world.bob.command('hangman guess', { guess: round.wrong[0] });
    world.clock.advance(10 * MINUTE);
    await world.ann.command('hangman start', { rounds: 2 });
    await round.board('The word was');
    await (await roundIn(world)).board('Word 1 of 2');
  });

  test('goes back to its list after a hosted word', async () => {
    const { world } = await startGameChannel();
    const { ann, bob, boss } = world;
    await addList(world, 'Films', FILMS);
    await boss.command('hangman start', { list: 'Films' });
    await ann.submit(await ann.command('hangman host'), { word: 'apple' });
    await solve(bob, await roundIn(world));
    await (await nextWord(world)).board('letters · Films');
  });

  test("follows the server's language, unless another was asked for", async () => {
    const { world, round } = await startGameChannel();
    const { ann, boss } = world;
    await boss.command('setup', { language: 'nl' });
    ann.say(round.word);
    await round.board('geraden');
    expect(textOf(await (await nextWord(world)).board('Galgje'))).toContain('Nederlands');

    await ann.command('hangman start', { language: 'el' });
    const greek = await roundIn(world);
    ann.say(greek.word);
    await greek.board('geraden');
    expect((await nextWord(world)).word).toMatch(/^\p{Script=Greek}+$/u);
  });

  test('loses its round when it is switched off', async () => {
    const { world, setup, round } = await startGameChannel();
    await world.boss.select(setup.message, 'Hangman channel');
    await world.boss.click(setup.message, 'Turn off');
    expect(labelsOf(await round.board('stopped'))).toContain('Next round');
    expect(await liveRounds(world)).toEqual([]);
  });
});
