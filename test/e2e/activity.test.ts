import { expect, test } from 'vitest';
import { labelsOf, pictured, textOf } from '../support/messages.ts';
import { activityIn, activityRecap, paste, settled, storedResults } from '../support/results.ts';
import { startWorld } from '../support/world.ts';

test("the recap waits for the Activity's, until two o'clock", async () => {
  const world = await startWorld();
  const { ann, boss, channel, clock, discord, people } = world;
  const activity = activityIn(world);
  const post = (streak, score) =>
    activity.say(activityRecap(streak, `👑 ${score}/6: <@${people.bob.id}>`));
  const dueAt = async () => (await world.db().selectFrom('recaps').selectAll().execute())[0].dueAt;
  const recapOf = (number) =>
    discord.waitFor(() => pictured(world, 'recap').find((recap) => textOf(recap).includes(number)));
  post(5, 5);
  ann.say(paste(2090, 4));
  await settled(world);
  await boss.command('setup', { timezone: 'UTC', 'recap-channel': channel, 'recap-hour': 9 });
  await ann.command('wordle today');
  const board = await discord.waitFor(() => pictured(world, 'board')[0]);
  expect(textOf(board)).toContain('Wordle Activity are added tomorrow');
  expect(labelsOf(board)).toContain('Games');
  await expect.poll(dueAt).toBe(Date.parse('2027-03-11T09:00Z'));

  clock.set('2027-03-11T09:00Z');
  await expect.poll(dueAt).toBe(Date.parse('2027-03-11T14:00Z'));
  await world.restart();
  clock.set('2027-03-11T11:00Z');
  await world.ticksPass();
  expect(pictured(world, 'recap').map(textOf).join()).not.toContain('2,090');
  post(6, 2);
  expect(textOf(await recapOf('2,090'))).toContain('👑 Wordle 2,090: Bob with 2/6');

  ann.say(paste(2091, 3));
  await settled(world);
  clock.set('2027-03-12T09:00Z');
  await expect.poll(dueAt).toBe(Date.parse('2027-03-12T14:00Z'));
  clock.set('2027-03-12T14:00Z');
  expect(textOf(await recapOf('2,091'))).toContain('Ann with 3/6');

  // Three silent days later, nobody waits for it.
  clock.set('2027-03-15T09:00Z');
  await expect.poll(dueAt).toBe(Date.parse('2027-03-16T09:00Z'));
});

test("what the Activity shares for a player is their paste, and another app's is not", async () => {
  const world = await startWorld();
  const { discord, channel, people } = world;
  discord.as(discord.addUser('Other', { bot: true }), channel).answer(people.bob, paste(2090, 1));
  const activity = activityIn(world);
  const share = activity.answer(people.ann, paste(2090, 3));
  await discord.waitFor(() => discord.latest(share).reactions.includes('✅'));
  await world.restart(() => activity.answer(people.mod, paste(2090, 5)));
  await expect.poll(() => storedResults(world)).toEqual(['Ann wordle 2090 3', 'Mod wordle 2090 5']);
  activity.delete(share);
  await expect.poll(() => storedResults(world)).toEqual(['Mod wordle 2090 5']);
});
