import { expect, test } from 'vitest';
import { DAY, dayAt } from '../../src/core/calendar.ts';
import { addSeason } from '../../src/store/seasons.ts';
import { guessByForm, roundIn } from '../support/games.ts';
import { privateText, publicMessage, textOf } from '../support/messages.ts';
import { deleteData } from '../support/privacy.ts';
import { paste, settled, table } from '../support/results.ts';
import { startWorld } from '../support/world.ts';

test("tables go by the server's ranking, and a rated month follows a correction", async () => {
  const world = await startWorld({ at: '2027-02-28T12:00:00Z' });
  const { ann, bob, mod, boss, clock } = world;
  for (const number of [2078, 2079, 2080]) bob.say(paste(number, 4));
  const pastes = [2079, 2080].map((number) => ann.say(paste(number, 3)));
  mod.say(paste(2078, 1));
  await settled(world);
  expect(await table(ann)).toMatch(/By points.* 1\. Bob: 9 points/);

  await boss.command('setup', { ranking: 'fair' });
  clock.advance(3 * DAY);
  const fair = await table(ann, { period: 'year' });
  expect(fair).toMatch(
    /This year · By fair rating.* 1\. Ann: rating 64\.3.* 2\. Bob: rating 31\.3/,
  );
  expect(fair).toContain('Mod: 1 crown. Rating: you against the rest, 50 is par, min. 2 games.');
  await expect
    .poll(() => world.db().selectFrom('ratedMonths').selectAll().execute())
    .toHaveLength(1);
  expect(await table(ann, { period: 'year' })).toBe(fair);

  ann.edit(pastes[1], paste(2080, 6));
  await settled(world);
  expect(await table(ann, { period: 'year' })).toContain('1. Ann: rating 50.0');
});

test('a race and a challenge count in company, each in its own table', async () => {
  const world = await startWorld();
  const { ann, bob, mod, clock, discord, channel } = world;
  const challenge = async (...takers) => {
    await ann.submit(await ann.command('wordle challenge'), { word: 'crane', hint: '' });
    const round = await roundIn(world);
    const post = await round.board('Find the word');
    for (const [index, seat] of takers.entries()) {
      const { message } = await seat.click(post, 'Play');
      for (const word of ['slate', 'crane'].slice(1 - index))
        await guessByForm(seat, message, word);
    }
    clock.advance(DAY);
    await round.board('The word was');
  };
  await challenge(bob);
  expect(await table(ann, { game: 'challenge' })).toContain('Nobody has played');
  await challenge(bob, mod);
  expect(await table(ann, { game: 'Challenges' })).toMatch(
    /Challenges · This week.* 1\. Bob: 4 points, average 4\.00?, 1 crown\. 2\. Mod: 2 points/,
  );

  const latest = async (text) => {
    await expect.poll(() => textOf(discord.messages(channel).at(-1))).toMatch(text);
    return discord.messages(channel).at(-1);
  };
  await ann.command('wordle race', { rounds: 1 });
  await bob.click(await latest(/1 player/), 'Join').acknowledged;
  await ann.click(await latest(/2 players/), 'Start').acknowledged;
  await latest(/Get ready/);
  clock.advance(5000);
  await latest(/Word 1 of 1; Solved/);
  const live = world.db().selectFrom('rounds').select('word').where('ending', 'is', null);
  const { word } = await live.executeTakeFirstOrThrow();
  for (const seat of [ann, bob]) await seat.command('wordle guess', { word });
  await latest(/wins the race/);
  expect(await table(bob, { game: 'race' })).toMatch(
    /Races.* 1\. Ann: 4 points.* 2\. Bob: 2 points/,
  );
  expect(await table(bob, { game: 'all', period: 'all' })).toContain('Nobody has played');

  await deleteData(ann);
  await expect.poll(() => table(bob, { game: 'race' })).toMatch(/1 player\. 1\. Bob/);
});

test('a season is a period, with its own game', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  expect(await privateText(ann.command('wordle leaderboard', { period: 'season' }))).toContain(
    'no season yet',
  );
  ann.say(paste(2089, 1, 'Woordle'));
  bob.say(paste(2090, 3, 'Woordle'));
  for (const seat of [ann, bob]) seat.say(paste(2090, 2));
  await settled(world);
  const today = dayAt(world.clock.now(), 'UTC');
  const days = { firstDay: today, lastDay: today + 9, anchorDay: today + 9 };
  const place = { guildId: world.server.id, channelId: world.channel.id };
  const season = { id: '1', number: 1, edition: 1, name: 'Spring', game: 'woordle' };
  await addSeason(world.db(), { ...season, ...days, ...place });
  const message = await publicMessage(ann.command('wordle leaderboard', { period: 'season' }));
  expect(textOf(message)).toContain('Woordle · Spring · By points · 1 player. 1. Bob: 4 points');
  const week = await ann.select(message, 'This week');
  expect(textOf(week.message)).toContain('2 players');
  expect(textOf((await ann.select(week.message, 'Season')).message)).toContain('Spring');
});
