import { expect, test } from 'vitest';
import { HOUR } from '../../src/core/calendar.ts';
import { resultsOfDay } from '../../src/store/results.ts';
import { privateText, textOf } from '../support/messages.ts';
import { deleteData } from '../support/privacy.ts';
import { expectResults, paste, settled, storedResults } from '../support/results.ts';
import { PatientTasks } from '../support/tasks.ts';
import { startWorld } from '../support/world.ts';

const N = 2090;
const TODAY = 20_887;
const crowned = async (world) =>
  (await resultsOfDay(world.db(), world.server.id, TODAY))
    .filter(({ crown }) => crown)
    .map(({ player }) => player.name);

async function withPastes(options) {
  const world = await startWorld(options);
  const boast = world.ann.say(paste(N, 1));
  world.ann.say(paste(N - 1, 4));
  world.bob.say(paste(N, 3));
  await expectResults(world, ['Ann wordle 2089 4', 'Ann wordle 2090 1', 'Bob wordle 2090 3']);
  await world.discord.waitFor(() => world.discord.latest(boast).reactions.length > 0);
  return { ...world, boast, player: world.people.ann };
}

test('a voided result loses its tick and crown, and stays out until it is restored', async () => {
  const world = await withPastes();
  const { ann, boss, discord, boast, player } = world;
  expect(await privateText(boss.command('results void', { player, game: 'wordle' }))).toContain(
    'Voided for Ann: Wordle 2,090, 1/6',
  );
  await discord.waitFor(() => discord.latest(boast).reactions.length === 0);
  ann.say(paste(N, 2));
  await boss.command('import');
  await discord.waitFor(() =>
    discord.messages(world.channel).some((m) => /finished/.test(m.content)),
  );
  expect(await storedResults(world)).toEqual(['Ann wordle 2089 4', 'Bob wordle 2090 3']);
  expect(await crowned(world)).toEqual(['Bob']);

  expect(await privateText(boss.command('results restore', { player }))).toContain(
    '1 voided result',
  );
  expect(await storedResults(world)).toContain('Ann wordle 2090 2');
  expect(await crowned(world)).toEqual(['Ann']);
  expect(await privateText(boss.command('results restore', { player }))).toContain('not excluded');
});

test('the day to void is a date, a number or a word, and is suggested', async () => {
  const { boss, player } = await withPastes();
  const voiding = (day, game = 'Wordle') =>
    privateText(boss.command('results void', { player, game, day }));
  const { suggestions } = await boss.autocomplete('results void', 'day', '', {
    player,
    game: 'wordle',
  });
  expect(suggestions.map(({ value }) => value)).toEqual(['2027-03-10', '2027-03-09']);
  for (const day of ['2027-02-30', 'soon']) expect(await voiding(day)).toContain('cannot read');
  expect(await voiding('today', 'chess')).toContain('which game');
  expect(await voiding('2027-03-01')).toContain('day:2027-03-10');
  expect(await voiding('#2,089')).toContain('Voided for Ann: Wordle 2,089, 4/6');
  expect(await voiding('gisteren')).toContain('no result for Wordle 2,089');
});

test('an exclusion covers past and later results, and outlasts deleting your data', async () => {
  const world = await withPastes();
  const { ann, boss, player } = world;
  await boss.command('results exclude', { player });
  expect(await storedResults(world)).toEqual(['Bob wordle 2090 3']);
  await boss.command('results restore', { player });
  expect(await storedResults(world)).toHaveLength(3);

  await boss.command('results exclude', { player });
  await deleteData(ann);
  ann.say(paste(N, 2));
  await settled(world);
  expect(await storedResults(world)).toEqual(['Bob wordle 2090 3']);
});

test('the export is a private CSV in which names stay text', async () => {
  const world = await withPastes();
  const { boss, discord, channel, people } = world;
  const eve = discord.addUser('=SUM(1,"2")', { username: 'eve' });
  discord.as(eve, channel).say(paste(N, 'X'));
  const seven = discord.addUser('007', { username: 'bond' });
  discord.as(seven, channel).say('I solved the 3/10/2027 New York Times Mini Crossword in 0:20!');
  const semi = discord.addUser('a;=1+1;', { username: 'semi' });
  discord.as(semi, channel).say(paste(N + 1, 2));
  await settled(world);

  const { message } = await boss.command('results export');
  expect(message.onlyFor).toBeTruthy();
  expect(discord.file(message.attachments[0].id).data.toString().split('\r\n')).toEqual([
    '\ufeffday,game,number,user_id,name,won,score,unit,points,source',
    `2027-03-09,wordle,2089,${people.ann.id},Ann,true,4,guesses,3,paste`,
    `2027-03-10,mini,,${seven.id},'007,true,20,seconds,6,paste`,
    `2027-03-10,wordle,2090,${people.ann.id},Ann,true,1,guesses,6,paste`,
    `2027-03-10,wordle,2090,${people.bob.id},Bob,true,3,guesses,4,paste`,
    `2027-03-10,wordle,2090,${eve.id},"'=SUM(1,""2"")",false,,guesses,0,paste`,
    `2027-03-11,wordle,2091,${semi.id},a;'=1+1;,true,2,guesses,5,paste`,
    '',
  ]);
  expect(await privateText(boss.command('results export', { year: 2026 }))).toContain('0 results');
});

test("a player's own export has dates and names, not day numbers and codes", async () => {
  const { ann, discord } = await withPastes();
  const { message } = await ann.click((await ann.command('privacy')).message, 'Export');
  const text = discord.file(message.attachments[0].id).data.toString();
  expect(JSON.parse(text).results).toContainEqual(
    expect.objectContaining({
      server: 'Friends',
      game: 'Wordle',
      day: '2027-03-10',
      number: 2090,
      won: true,
      source: 'paste',
      grid: ['correct correct correct correct correct'],
    }),
  );
  expect(text).not.toMatch(/: 208\d\d\b/);
});

test('someone who leaves drops off the table, and is back with their next result', async () => {
  const world = await withPastes();
  const { bob, discord, server, channel, people } = world;
  const table = async () => textOf((await bob.command('wordle leaderboard')).message);
  discord.removeMember(server, people.ann);
  await expect.poll(table, { interval: 1000 }).not.toContain('Ann');
  expect(await crowned(world)).toEqual(['Bob']);
  discord.as(people.ann, channel).say(paste(N + 1, 3));
  await expect.poll(() => crowned(world)).toEqual(['Ann']);
  expect(await table()).toContain('Ann');
});

test('a leaver is found also if they were last looked up while the clock was ahead', async () => {
  const { bob, clock, discord, server, people } = await withPastes();
  const table = async () => textOf((await bob.command('wordle leaderboard')).message);
  const isLookUp = ({ route, params }) =>
    route.includes('/members/') && params.user_id === people.ann.id;
  clock.step(5 * HOUR);
  expect(await table()).toContain('Ann');
  await expect.poll(() => discord.requests.some(isLookUp)).toBe(true);
  clock.step(-5 * HOUR);
  discord.removeMember(server, people.ann);
  await expect.poll(table, { interval: 1000 }).not.toContain('Ann');
});

test("the game option suggests the server's most played games first", async () => {
  const world = await withPastes();
  world.bob.say(paste(N, 3, 'Woordle'));
  await settled(world);
  const suggested = async (typed) => {
    const { suggestions } = await world.boss.autocomplete('results void', 'game', typed, {
      player: world.player,
    });
    return suggestions.map(({ value }) => value);
  };
  expect((await suggested('')).slice(0, 2)).toEqual(['wordle', 'woordle']);
  expect(await suggested('')).toHaveLength(25);
  expect(await suggested('ΕΛΛΗΝΙΚΑ')).toEqual(['wordhall-el', 'wordle-global-el']);
});

test('excluding and restoring keeps the mark on a changed score, however long it lasted', async () => {
  const world = await withPastes();
  const { ann, boss, boast, player, clock } = world;
  ann.edit(boast, paste(N, 2));
  await expect.poll(() => storedResults(world)).toContain('Ann wordle 2090 2');
  await boss.command('results exclude', { player });
  await world.restart(() => clock.advance(40 * 24 * HOUR));
  await boss.command('results restore', { player });
  expect(await resultsOfDay(world.db(), world.server.id, TODAY)).toMatchObject([
    { score: 2, changed: true },
    { score: 3, changed: false },
  ]);
});

test('an export leaves out someone who has left, although no table has shown it yet', async () => {
  const { boss, discord, server, player } = await withPastes({ Tasks: PatientTasks });
  discord.removeMember(server, player);
  const { message } = await boss.command('results export');
  const csv = Buffer.from(message.attachments[0].data).toString();
  expect(csv).toContain('Bob');
  expect(csv).not.toContain('Ann');
});
