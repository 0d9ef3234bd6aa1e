import { expect, test } from 'vitest';
import { fixAnswer } from '../support/daily.ts';
import { playDaily } from '../support/games.ts';
import { labelsOf, pictured, privateText, textOf } from '../support/messages.ts';
import { loseAnswersToPosts } from '../support/requests.ts';
import { paste, settled } from '../support/results.ts';
import { startWorld } from '../support/world.ts';

const boards = ({ discord }, channel) => pictured({ discord, channel }, 'board-2');

async function expectBoards(world, texts, channel = world.channel) {
  await expect
    .poll(() => boards(world, channel).map(textOf))
    .toEqual(texts.map((text) => expect.stringMatching(text)));
  return boards(world, channel).at(-1);
}

test('keeps one picture current across a restart, without spoilers, until the day ends', async () => {
  const world = await startWorld();
  const { ann, bob, mod, clock } = world;
  await fixAnswer(world, 'en', 'CYNIC');
  await ann.command('wordle today');
  const empty = await expectBoards(world, [/Nobody has played yet/]);
  expect(labelsOf(empty)).toEqual(["Play today's word", 'Games', 'Standings']);

  const pasted = ann.say(paste(2090, 3));
  await playDaily(world, bob, 2);
  await expectBoards(world, [/(?=.*Wordle 2,090: Ann 3\/6)(?=.*Wordhall English 434: Bob 2\/6)/s]);
  await world.restart(() => mod.say(paste(2090, 'X')));
  await expectBoards(world, [/Ann 3\/6, Mod X\/6/]);
  ann.delete(pasted);
  const current = await expectBoards(world, [/2,090: Mod X\/6\./]);
  expect(current.id).toBe(empty.id);
  expect(textOf(current)).not.toMatch(/cynic/i);

  clock.set('2027-03-11T00:00:00Z');
  await expectBoards(world, [/This day is over/]);
  ann.say(paste(2090, 1));
  ann.say(paste(2091, 4));
  await bob.command('wordle today');
  await expectBoards(world, [/over.*2,090: Ann 1\/6 \(changed\), Mod X\/6\./s, /2,091: Ann 4\/6/]);
});

test('asking again brings the board down, and only asking brings a deleted one back', async () => {
  const world = await startWorld();
  const { ann, bob, discord, channel } = world;
  await Promise.all([ann.command('wordle today'), bob.command('wordle today')]);
  await world.ticksPass();
  const first = await expectBoards(world, [/Nobody/]);
  bob.say('some chat');
  await bob.command('wordle today');
  await expect.poll(() => boards(world, channel).map(({ id }) => id)).not.toContain(first.id);
  const second = await expectBoards(world, [/Nobody/]);
  expect(discord.messages(channel).at(-1).id).toBe(second.id);

  discord.deleteMessages(channel, [second]);
  ann.say(paste(2090, 3));
  await world.ticksPass();
  expect(boards(world, channel)).toEqual([]);
  await ann.command('wordle today');
  await expectBoards(world, [/Ann 3\/6/]);
});

test("the today channel gets a board with each day's first result, by the server's clock", async () => {
  const world = await startWorld();
  const { ann, bob, boss, discord, server, clock } = world;
  const news = discord.addChannel(server, 'news');
  await boss.command('setup', { 'today-channel': news, timezone: 'Asia/Tokyo' });
  ann.say(paste(2089, 3));
  await world.ticksPass();
  expect(boards(world, news)).toEqual([]);
  ann.say(paste(2090, 3));
  bob.say(paste(2090, 4));
  await expectBoards(world, [/Ann 3\/6, Bob 4\/6/], news);

  clock.set('2027-03-10T15:00:00Z');
  await expectBoards(world, [/This day is over/], news);
  bob.say(paste(2091, 2));
  await expectBoards(world, [/This day is over/, /2,091: Bob 2\/6/], news);
});

test('a board whose posting was never confirmed is not doubled', async () => {
  const world = await startWorld();
  const { ann, discord, clock } = world;
  loseAnswersToPosts(discord);
  await ann.command('wordle today');
  await world.logged('A job failed');
  await world.restart(() => {
    discord.injectFaults();
    clock.set('2027-03-10T13:00:00Z');
  });
  ann.say(paste(2090, 3));
  await settled(world);
  await expectBoards(world, [/Ann 3\/6/]);
});

test('says why where it cannot post', async () => {
  const { ann, discord, channel, people } = await startWorld();
  const inDm = discord.as(people.ann, discord.dm(people.ann));
  expect(await privateText(inDm.command('wordle today'))).toContain('use it in a server');
  discord.denyBot(channel, ['AttachFiles']);
  expect(await privateText(ann.command('wordle today'))).toContain('Attach Files');
});

test('ends with the day of a time zone that was set after it was posted', async () => {
  const world = await startWorld();
  const { ann, boss, clock } = world;
  ann.say(paste(2090, 3));
  await ann.command('wordle today');
  await boss.command('setup', { timezone: 'America/New_York' });
  clock.set('2027-03-11T00:00:00Z');
  await expectBoards(world, [`ends <t:${Date.parse('2027-03-11T05:00Z') / 1000}:R>`]);
  clock.set('2027-03-11T05:00:00Z');
  await expectBoards(world, [/This day is over/]);
});
