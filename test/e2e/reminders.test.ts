import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/core/calendar.ts';
import { saveReminder } from '../../src/store/reminders.ts';
import { lastGameOf, playDaily } from '../support/games.ts';
import { labelsOf, privateText, textOf } from '../support/messages.ts';
import { deleteData } from '../support/privacy.ts';
import { paste, settled, storedResults } from '../support/results.ts';
import { startWorld } from '../support/world.ts';

const sent = ({ discord, people }, name) =>
  discord.messages(discord.dm(people[name])).filter(({ content }) => content.startsWith('⏰'));
const stored = (world) => world.db().selectFrom('reminders').selectAll().execute();

/** Noon on 10 March, UTC, with a recap in the channel. `remind` asks for a reminder under it. */
async function underRecap() {
  const world = await startWorld();
  const { boss, channel, discord } = world;
  boss.say(paste(2089, 3));
  await boss.command('setup', { 'recap-channel': channel });
  const recap = await discord.waitFor(() =>
    discord.messages(channel).find((message) => labelsOf(message).includes('Remind me')),
  );
  async function remind(seat, hour) {
    const { message } = await seat.click(recap, 'Remind me');
    expect(message.onlyFor).toBeDefined();
    return textOf((await seat.select(message, String(hour))).message);
  }
  return { ...world, remind };
}

test('one DM at the hour picked, only to who asked and has not played, until they stop it', async () => {
  const world = await underRecap();
  const { ann, bob, mod, clock, discord, people, remind } = world;
  await ann.command('settings', { timezone: 'Europe/Amsterdam' });
  expect(await remind(ann, 20)).toContain('**20:00** (`Europe/Amsterdam`)');
  await remind(bob, 19);
  await remind(mod, 19);
  await playDaily(world, mod, 1);
  await world.restart(() => {
    bob.say(paste(2090, 4));
    clock.set('2027-03-10T19:00:00Z');
  });
  await expect.poll(() => sent(world, 'ann')).toHaveLength(1);
  await world.ticksPass();
  expect(['bob', 'mod', 'boss'].flatMap((name) => sent(world, name))).toEqual([]);

  const inDm = discord.as(people.ann, discord.dm(people.ann));
  const [reminder] = sent(world, 'ann');
  expect(await privateText(inDm.click(reminder, "Play today's word"))).toContain('English 434');
  expect(textOf((await inDm.click(reminder, 'Stop reminders')).message)).toContain('are off');
  clock.advance(DAY);
  await expect.poll(() => sent(world, 'bob')).toHaveLength(1);
  expect((await stored(world)).map(({ userId }) => userId)).not.toContain(people.ann.id);
});

test('a later hour, a restart and a stepping clock bring no second one that day', async () => {
  const world = await underRecap();
  const { ann, clock, remind } = world;
  await remind(ann, 13);
  clock.set('2027-03-10T13:00:00Z');
  await expect.poll(() => sent(world, 'ann')).toHaveLength(1);
  await remind(ann, 15);
  await world.restart(() => clock.set('2027-03-10T15:00:00Z'));
  for (const step of [40 * DAY, -40 * DAY]) {
    clock.step(step);
    await world.ticksPass();
  }
  expect(sent(world, 'ann')).toHaveLength(1);
  clock.set('2027-03-11T15:00:00Z');
  await expect.poll(() => sent(world, 'ann')).toHaveLength(2);
});

test('an hour that has passed starts tomorrow, and a wrong clock does not stop it for weeks', async () => {
  const world = await underRecap();
  const { ann, clock, remind } = world;
  await remind(ann, 8);
  await world.ticksPass();
  expect(sent(world, 'ann')).toEqual([]);
  const dueAt = clock.now() + 40 * DAY;
  const ahead = { dueAt, lastDay: Math.floor(dueAt / DAY) };
  await world.db().updateTable('reminders').set(ahead).execute();
  await expect
    .poll(() => stored(world))
    .toMatchObject([{ dueAt: Date.parse('2027-03-11T08:00Z') }]);
  clock.set('2027-03-11T08:00:00Z');
  await expect.poll(() => sent(world, 'ann')).toHaveLength(1);
});

test('a refused DM switches it off, and so does deleting your data', async () => {
  const world = await underRecap();
  const { ann, bob, clock, discord, people, remind } = world;
  await remind(ann, 13);
  await remind(bob, 13);
  await settled(world);
  people.ann.acceptsDms = false;
  await deleteData(bob);

  clock.advance(61 * MINUTE);
  await expect.poll(() => stored(world)).toEqual([]);
  expect(discord.refused.filter(({ code }) => code === 50007)).toHaveLength(1);
  expect(sent(world, 'bob')).toEqual([]);
});

/** Members who each asked for a reminder at 13:00, and have no DM channel with the bot yet. */
async function crowd(world, size) {
  const { channel, discord, server } = world;
  const users = Array.from({ length: size }, (_, index) => discord.addUser(`Player${index}`));
  for (const user of users) {
    discord.addMember(server, user);
    const place = { userId: user.id, guildId: server.id, channelId: channel.id };
    const dueAt = Date.parse('2027-03-10T13:00Z');
    await saveReminder(world.db(), { ...place, hour: 13, language: 'en', dueAt });
  }
  return { users, received: () => users.map((user) => discord.messages(discord.dm(user)).length) };
}

const requestsTo = ({ discord }, method, route) =>
  discord.requests.filter((request) => request.method === method && request.route.endsWith(route));
const openings = (world) => requestsTo(world, 'POST', '@me/channels');

test("a reminder leads to the group's word, which counts there", async () => {
  const world = await underRecap();
  const { ann, boss, clock, discord, people, remind } = world;
  await boss.command('setup', { timezone: 'America/Los_Angeles' });
  await remind(ann, 20);
  clock.set('2027-03-11T04:00:00Z');
  await expect.poll(() => sent(world, 'ann')).toHaveLength(1);

  const inDm = discord.as(people.ann, discord.dm(people.ann));
  const [reminder] = sent(world, 'ann');
  expect(await privateText(inDm.click(reminder, "Play today's word"))).toContain('English 434');
  await inDm.click(reminder, 'Stop reminders');
  const { answer } = await lastGameOf(world, ann);
  const { message: end } = await inDm.command('wordle guess', { word: answer });
  expect(await storedResults(world)).toContain('Ann wordhall-en 434 1');

  const { channel, server } = world;
  const share = () => privateText(inDm.click(end, 'Share'));
  const cards = () =>
    discord.messages(channel).filter((m) => /^Ann: Wordhall.* 434/m.test(textOf(m)));
  expect(await share()).toBe(`Shared in <#${channel.id}>.`);
  expect(await share()).toContain('already shared');
  expect(cards()).toHaveLength(1);
  discord.deleteMessages(channel, cards());
  await share();
  expect(cards()).toHaveLength(1);
  discord.deleteMessages(channel, cards());
  discord.removeMember(server, people.ann);
  expect(await share()).toContain('I cannot share it');
  expect(cards()).toEqual([]);
});

test.each([
  ['settings', 'ann'],
  ['setup', 'boss'],
])('after /%s changes the zone, it comes at the new local hour', async (command, who) => {
  const world = await underRecap();
  await world.remind(world.ann, 20);
  await world.bob.command('settings', { timezone: 'UTC' });
  await world.remind(world.bob, 20);
  await world[who].command(command, { timezone: 'Europe/Athens' });
  world.clock.set('2027-03-10T18:00:00Z');
  await expect.poll(() => sent(world, 'ann')).toHaveLength(1);
  const bobs = (await stored(world)).find(({ userId }) => userId === world.people.bob.id);
  expect(bobs.dueAt).toBe(Date.parse('2027-03-10T20:00Z'));
});

test('Share from the DM posts in a private thread only for those who may see it', async () => {
  const world = await startWorld();
  const { channel, discord, people } = world;
  const thread = discord.addThread(channel, 'Club', {
    members: [people.ann, people.bob, people.mod],
  });
  const answers = [];
  for (const user of [people.ann, people.bob, people.mod]) {
    await discord.as(user, thread).command('wordle play');
    if (user !== people.ann) thread.members.delete(user);
    const inDm = discord.as(user, discord.dm(user));
    const { answer } = await lastGameOf(world, inDm);
    const { message: end } = await inDm.command('wordle guess', { word: answer });
    answers.push(await privateText(inDm.click(end, 'Share')));
  }
  expect(answers.map((text) => text.startsWith('Shared'))).toEqual([true, false, true]);
  expect(discord.messages(thread)).toHaveLength(2);
});

test('after an outage they come late, once, and through the DM channel that was kept', async () => {
  const world = await startWorld();
  const { clock, discord } = world;
  const { received } = await crowd(world, 3);
  await expect.poll(() => openings(world)).toHaveLength(3);
  discord.injectFaults(() => ({ status: 503 }));
  clock.set('2027-03-10T13:00:00Z');
  await expect.poll(() => world.logs.filter((line) => line.includes('reminder:'))).toHaveLength(3);
  await world.restart(() => discord.injectFaults());
  await expect.poll(received).toEqual([1, 1, 1]);

  // As a crash between the send and its record would leave it.
  await world.restart(() => clock.advance(30 * MINUTE));
  await world.db().updateTable('reminders').set({ lastDay: null, dueAt: clock.now() }).execute();
  await expect.poll(async () => (await stored(world)).every(({ lastDay }) => lastDay)).toBe(true);
  expect(received()).toEqual([1, 1, 1]);
  expect(openings(world)).toHaveLength(3);
});

test("DM channels are opened within Discord's limit", async () => {
  const world = await startWorld();
  await crowd(world, 35);
  await expect.poll(() => openings(world)).toHaveLength(20);
  await world.ticksPass();
  expect(openings(world)).toHaveLength(20);
  world.clock.advance(MINUTE);
  await expect.poll(() => openings(world)).toHaveLength(35);
  expect(world.discord.refused).toEqual([]);
});

test.each([
  [40003, { dmsOpenedAMinute: 0 }],
  [20026, { quarantined: true }],
])('on %i all reminders pause, and none is lost', async (code, limit) => {
  const world = await startWorld({ at: '2027-03-10T13:00:00Z' });
  const { clock, discord } = world;
  const usual = { ...discord.settings };
  Object.assign(discord.settings, limit);
  const { received } = await crowd(world, 3);
  await expect.poll(() => discord.refused).toHaveLength(1);
  await world.ticksPass();
  expect(discord.refused.map((request) => request.code)).toEqual([code]);
  Object.assign(discord.settings, usual);
  clock.advance(61 * MINUTE);
  await expect.poll(received).toEqual([1, 1, 1]);
});

test('they end when the bot has left the server', async () => {
  const world = await startWorld();
  const { received } = await crowd(world, 1);
  world.discord.removeBot(world.server);
  await world.ticksPass();
  world.clock.set('2027-03-10T13:00:00Z');
  await expect.poll(() => stored(world)).toEqual([]);
  expect([received(), world.discord.refused]).toEqual([[0], []]);
});
