import { expect, test } from 'vitest';
import { playDaily } from '../support/games.ts';
import { publicMessage } from '../support/messages.ts';
import {
  activityIn,
  activityRecap,
  expectResults,
  paste,
  settled,
  storedResults,
} from '../support/results.ts';
import { startWorld } from '../support/world.ts';

const TODAY = 2090;

test('a paste is recorded with one reaction, and follows reposts, edits and deletion', async () => {
  const world = await startWorld();
  const { ann, discord } = world;
  const first = ann.say(`my private remark\n${paste('2,090', 4)}`);
  await expectResults(world, ['Ann wordle 2090 4']);
  await expect.poll(() => discord.latest(first).reactions).toHaveLength(1);

  const repost = ann.say(paste(TODAY, 5));
  ann.delete(first);
  await settled(world);
  await expectResults(world, ['Ann wordle 2090 5']);
  ann.edit(repost, paste(TODAY - 1, 'X'));
  await expectResults(world, ['Ann wordle 2089 X']);
  ann.edit(repost, 'never mind');
  await expectResults(world, []);
  await expect.poll(() => discord.latest(repost).reactions).toEqual([]);
  ann.edit(repost, `${paste(TODAY, 2)}\n${paste(TODAY, 3, 'Woordle')}`);
  await expectResults(world, ['Ann woordle 2090 3', 'Ann wordle 2090 2']);
  ann.delete(repost);
  await expectResults(world, []);
  expect(world.logs.join()).not.toContain('private remark');
});

test('only puzzles from two days before to one day after count, and no bot or quote', async () => {
  const world = await startWorld();
  const { ann, bob, discord, channel } = world;
  for (const offset of [-3, -2, 1, 2]) ann.say(paste(TODAY + offset, 3));
  bob.say(`>>> ${paste(TODAY, 1)}`);
  discord.as(discord.addUser('Other bot', { bot: true }), channel).say(paste(TODAY, 1));
  await settled(world);
  expect(await storedResults(world)).toEqual(['Ann wordle 2088 3', 'Ann wordle 2091 3']);
});

test('a paste neither invents nor overwrites a game played in the bot, but brings it along', async () => {
  const world = await startWorld();
  const { ann, bob, discord, people } = world;
  await playDaily(world, discord.as(people.ann, discord.dm(people.ann)), 5);
  expect(await storedResults(world)).toEqual([]);
  const boast = ann.say(paste(434, 1, 'Wordhall English'));
  bob.say(paste(434, 1, 'Wordhall English'));
  await settled(world);
  expect(await storedResults(world)).toEqual(['Ann wordhall-en 434 5']);
  ann.delete(boast);
  await expectResults(world, []);
});

test('/setup narrows tracking, or turns it off', async () => {
  const world = await startWorld();
  const { ann, boss, discord, server, people } = world;
  const scores = discord.addChannel(server, 'scores');
  const there = discord.as(people.bob, scores);
  await boss.command('setup', { 'results-channel': scores });
  ann.say(paste(TODAY, 1));
  there.say(paste(TODAY, 2));
  discord.as(people.mod, discord.addThread(scores, 'today')).say(paste(TODAY, 3));
  await expectResults(world, ['Bob wordle 2090 2', 'Mod wordle 2090 3']);

  await boss.command('setup', { tracking: false });
  there.say(paste(TODAY, 6));
  await publicMessage(there.command('wordle share', { result: paste(TODAY - 1, 6) }));
  await boss.command('setup', { tracking: true });
  discord.as(people.ann, scores).say(paste(TODAY, 4));
  await expectResults(world, ['Ann wordle 2090 4', 'Bob wordle 2090 2', 'Mod wordle 2090 3']);
});

test("the Activity's recap counts from its author only, below a player's own paste", async () => {
  const world = await startWorld();
  const { ann, bob, discord, server, people } = world;
  const named = (name, options) =>
    discord.addMember(server, discord.addUser(name, options.user), options);
  named('Someone', { nick: 'Pickle Baron' });
  named('Twin', { user: { username: 'twin1' } });
  named('Twin', { user: { username: 'twin2' } });
  named('Pickle Baroness', {});
  const recap = activityRecap(
    3,
    `👑 2/6: <@${people.ann.id}> @Pickle Baron\nX/6: <@${people.bob.id}> @Twin @Nobody`,
  );

  ann.say(paste(TODAY - 1, 5));
  bob.say(recap);
  await settled(world);
  expect(await storedResults(world)).toEqual(['Ann wordle 2089 5']);
  activityIn(world).say(recap);
  await expectResults(world, [
    'Ann wordle 2089 5',
    'Bob wordle 2089 X',
    'Pickle Baron wordle 2089 2',
  ]);
});
