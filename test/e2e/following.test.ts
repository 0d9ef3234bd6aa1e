import { expect, test } from 'vitest';
import { DAY } from '../../src/core/calendar.ts';
import { labelsOf, pictured, privateText, publicMessage, textOf } from '../support/messages.ts';
import { optOut } from '../support/privacy.ts';
import { paste, settled, storedResults } from '../support/results.ts';
import { startWorld } from '../support/world.ts';

// Whatever changes a table changes what the bot has posted about it.

/** Wordle 2094 is this Sunday. */
const SUNDAY = '2027-03-14T12:00:00Z';
const shown = (world, name) => expect.poll(() => pictured(world, name).map(textOf).join('\n'));

async function mondayAfter(pastesOf) {
  const world = await startWorld({ at: SUNDAY });
  const pastes = pastesOf(world);
  for (const [seat, text] of pastes) seat.say(text);
  await expect.poll(() => storedResults(world)).toHaveLength(pastes.length);
  world.clock.set('2027-03-15T09:00:00Z');
  return world;
}

const startRecaps = ({ boss, channel }) => boss.command('setup', { 'recap-channel': channel });

test("a podium follows a late paste and a void, and Standings stays the recap's own week", async () => {
  const world = await mondayAfter(({ ann, bob }) => [
    [ann, paste(2094, 3)],
    [bob, paste(2094, 4)],
  ]);
  const { bob, boss, people, clock } = world;
  await startRecaps(world);
  await shown(world, 'recap').toContain('champion: Ann with 4 points');
  const [recap] = pictured(world, 'recap');
  bob.say(paste(2093, 4));
  await shown(world, 'recap').toMatch(/streak: 2 days.*champion: Bob with 6 points/s);
  expect(await privateText(bob.click(recap, 'Standings'))).toMatch(/Last week.*1\. Bob/s);

  clock.advance(14 * DAY);
  await boss.command('results void', { player: people.bob, game: 'wordle', day: '2093' });
  await shown(world, 'recap').toContain('champion: Ann with 4 points');
  const { message: table } = await bob.click(recap, 'Standings');
  expect(textOf(table)).toMatch(/8\W+14 Mar.*1\. Ann/s);
  expect(textOf((await bob.click(table, labelsOf(table).at(-1))).message)).toMatch(/8\W+14 Mar/);
});

test("a leaver's games cancel no podium, and their crowns pass on until they return", async () => {
  const world = await mondayAfter(({ ann, bob }) => [
    ...[2092, 2093, 2094].map((number) => [ann, paste(number, 2, 'Woordle')]),
    [ann, paste(2094, 2)],
    [bob, paste(2094, 4)],
  ]);
  const { ann, bob, discord, server, people } = world;
  discord.removeMember(server, people.ann);
  await startRecaps(world);
  await shown(world, 'recap').toMatch(/Bob with 4\/6.*Wordle champion: Bob with 3 points/s);
  const table = async () => privateText(bob.click(pictured(world, 'recap')[0], 'Standings'));
  await expect.poll(table, { interval: 1000 }).toMatch(/1\. Bob: 3 points.*1 crown/);

  discord.addMember(server, people.ann);
  ann.say(paste(2095, 3));
  await shown(world, 'recap').toMatch(/Ann with 2\/6.*Woordle champion: Ann/s);
});

test('a recap that its channel refused comes in the next one chosen, with its champions', async () => {
  const world = await mondayAfter(({ ann }) => [[ann, paste(2094, 3)]]);
  const { boss, discord, server, clock } = world;
  const news = discord.addChannel(server, 'news');
  await boss.command('setup', { 'recap-channel': news, 'recap-hour': 10 });
  discord.denyBot(news, ['SendMessages']);
  await settled(world);
  clock.set('2027-03-15T10:00:00Z');
  await world.logged('Could not post a recap');
  await startRecaps(world);
  await shown(world, 'recap').toMatch(/Ann with 3\/6.*champion: Ann/s);
});

test('a busy day has a button that lists everyone, a page at a time', async () => {
  const world = await startWorld();
  const { ann, discord, channel } = world;
  for (let index = 1; index <= 23; index++) {
    discord.as(discord.addUser(`P_${index}`), channel).say(paste(2090, index <= 9 ? 2 : 4));
  }
  await expect.poll(() => storedResults(world)).toHaveLength(23);
  await ann.command('wordle today');
  await shown(world, 'board').toContain('P_9 2/6');
  const { message: first } = await ann.click(pictured(world, 'board')[0], 'Everyone');
  expect(first.onlyFor).toBeDefined();
  expect(textOf(first).match(/\*\*2\/6\*\* P\\_\d 👑/g)).toHaveLength(9);
  const { message: second } = await ann.click(first, labelsOf(first)[1]);
  expect(second.id).toBe(first.id);
  expect(textOf(second)).toMatch(/^### Wordle 2,090(\n.*P\\_\d\d){8}\nPage 2/);
});

test('a card passes to the repeat of a deleted paste, and follows it after an opt-out', async () => {
  const world = await startWorld();
  const { ann, boss } = world;
  await boss.command('setup', { cards: true });
  const first = ann.say(paste(2090, 4));
  await shown(world, 'result').toContain('4/6');
  const repeat = ann.say(paste(2090, 4));
  await settled(world);
  ann.delete(first);
  await expect
    .poll(() => pictured(world, 'result').map(({ replyToId }) => replyToId))
    .toEqual([repeat.id]);

  await optOut(ann);
  ann.edit(repeat, paste(2090, 5));
  await shown(world, 'result').toContain('5/6. Changed.');
});

test('a card that was drawn on request follows its paste once an import has recorded it', async () => {
  const world = await startWorld();
  const { ann, bob, boss } = world;
  await boss.command('setup', { tracking: false });
  const pasted = ann.say(paste(2090, 4));
  await publicMessage(bob.menu(pasted, 'Draw as grid'));
  await boss.command('import');
  await expect.poll(() => storedResults(world)).toHaveLength(1);
  ann.edit(pasted, paste(2090, 5));
  await shown(world, 'result').toContain('5/6');
  ann.delete(pasted);
  await shown(world, 'result').toBe('');
});

test('a board in an archived thread is uploaded once, and again when the thread reopens', async () => {
  const world = await startWorld();
  const { ann, discord, people, clock } = world;
  const thread = discord.addThread(world.channel, 'Today');
  const inThread = { discord, channel: thread };
  await discord.as(people.bob, thread).command('wordle today');
  await shown(inThread, 'board').toContain('Nobody');
  discord.setArchived(thread, true);
  ann.say(paste(2090, 3));
  const refused = () => discord.requests.filter(({ code }) => code === 50083);
  await expect.poll(refused).toHaveLength(1);
  clock.advance(60_000);
  await world.ticksPass();
  expect(refused()).toHaveLength(1);

  discord.setArchived(thread, false);
  clock.advance(60_000);
  await shown(inThread, 'board').toContain('Ann 3/6');
});
