import { DefaultRestOptions, REST } from 'discord.js';
import { expect, test, vi } from 'vitest';
import { personOf } from '../../src/discord/people.ts';
import { MESSAGES } from '../../src/i18n/messages.ts';
import { Faces } from '../../src/services/faces/index.ts';
import { area, solidPng } from '../render/pixels.ts';
import { publicMessage } from '../support/messages.ts';
import { paste, settled } from '../support/results.ts';
import { startDiscord, startWorld } from '../support/world.ts';

async function withAvatar(options) {
  const { discord, people } = await startDiscord();
  const faces = new Faces({ rest: new REST({ cdn: discord.variables.DISCORD_CDN_URL }) });
  const avatar = discord.setAvatar(people.ann, options);
  const person = personOf({ id: people.ann.id, global_name: 'Ann', username: 'ann', avatar });
  return { discord, portrait: () => faces.portrait(MESSAGES.en, person) };
}

test("a player's avatar is on the leaderboard that someone else asks for", async () => {
  const world = await startWorld();
  const { ann, bob, discord, people } = world;
  discord.setAvatar(people.ann, { data: solidPng(128) });
  ann.say(paste(2090, 3));
  await settled(world);
  const { attachments } = await publicMessage(bob.command('wordle leaderboard'));
  expect(area(attachments[0].data, '#ff00ff')).toBeGreaterThan(500);
  expect(discord.avatarRequests).toEqual([expect.stringMatching(/\?size=64$/)]);
});

test('an avatar set for a server is drawn there, and nowhere else', async () => {
  const world = await startWorld();
  const { ann, bob, discord, people, server } = world;
  discord.setAvatar(people.ann);
  discord.setAvatar(people.ann, { server, data: solidPng(128) });
  const result = ann.say(paste(2090, 3));
  bob.say(paste(2090, 4));
  await settled(world);
  const showsIt = async (answering) =>
    area((await answering).message.attachments[0].data, '#ff00ff') > 500;
  const inDm = discord.as(people.ann, discord.dm(people.ann));
  expect({
    pasted: await showsIt(bob.command('wordle leaderboard')),
    // The first table made the bot look Ann up.
    lookedUp: await showsIt(bob.command('wordle leaderboard')),
    asAsker: await showsIt(ann.command('wordle stats')),
    asOption: await showsIt(bob.command('wordle versus', { player: people.ann })),
    asAuthor: await showsIt(bob.menu(result, 'Draw as grid')),
    inDm: await showsIt(inDm.command('wordle stats')),
  }).toEqual({
    pasted: true,
    lookedUp: true,
    asAsker: true,
    asOption: true,
    asAuthor: true,
    inDm: false,
  });
});

test('an avatar is fetched once', async () => {
  const data = solidPng(128);
  const { discord, portrait } = await withAvatar({ data });
  const portraits = [...(await Promise.all([portrait(), portrait()])), await portrait()];
  expect(portraits).toEqual(Array(3).fill({ name: 'Ann', avatar: data }));
  expect(discord.avatarRequests).toHaveLength(1);
});

test.each([
  ['missing', { fault: 'missing' }],
  ['broken', { fault: 'broken' }],
  ['oversized', { fault: 'oversized' }],
  ['small but vast when unpacked', { data: solidPng(2000) }],
])('one that is %s becomes an initial, and is not asked for again at once', async (_, options) => {
  const { discord, portrait } = await withAvatar(options);
  expect([await portrait(), await portrait()]).toEqual([{ name: 'Ann' }, { name: 'Ann' }]);
  expect(discord.avatarRequests).toHaveLength(1);
});

test('a slow one is not waited for, and is there the next time', async () => {
  const { discord, portrait } = await withAvatar({ delayMs: 1500 });
  expect((await portrait()).avatar).toBeUndefined();
  await expect.poll(async () => (await portrait()).avatar).toBeDefined();
  expect(discord.avatarRequests).toHaveLength(1);
});

test("without DISCORD_CDN_URL, only Discord's CDN is asked", async ({ onTestFinished }) => {
  const request = vi
    .spyOn(DefaultRestOptions, 'makeRequest')
    .mockResolvedValue(new Response(null, { status: 404 }));
  onTestFinished(() => request.mockRestore());
  const person = personOf({ id: '1', global_name: '李小龙', username: 'bruce', avatar: 'a_0f' });
  expect(await new Faces({ rest: new REST() }).portrait(MESSAGES.en, person)).toEqual({
    name: 'bruce',
  });
  expect(request.mock.calls.map(([url]) => url)).toEqual([
    'https://cdn.discordapp.com/avatars/1/a_0f.png?size=128',
  ]);
});
