import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/core/calendar.ts';
import { guessByForm, lastGameOf, playDaily, wrongWords } from '../support/games.ts';
import { labelsOf, privateText, textOf } from '../support/messages.ts';
import { deleteData } from '../support/privacy.ts';
import { storedResults } from '../support/results.ts';
import { startWorld } from '../support/world.ts';

const drawnWords = (world) => world.db().selectFrom('dailyAnswers').selectAll().execute();
const todays = (seat) => privateText(seat.command('wordle play'));

test("a past day has that day's word, and stays out of streaks and tables", async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  await playDaily(world, bob, 1);
  const { answer } = await lastGameOf(world, bob);
  world.clock.advance(DAY);

  const { message: board } = await ann.command('wordle play', { date: '2027-03-10' });
  expect(textOf(board)).toMatch(/English 434 · 2027-03-10.*does not count/s);
  const { message: end } = await ann.command('wordle guess', { word: answer });
  expect([end.content, labelsOf(end)]).toEqual(['', ['Analyse', 'Meaning']]);
  await ann.command('wordle share', { result: 'Wordhall English 434 1/6\n\n🟩🟩🟩🟩🟩' });
  expect(textOf(await playDaily(world, ann, 2))).toContain('Streak: 1 day.');
  expect(await storedResults(world)).toEqual(['Ann wordhall-en 435 2', 'Bob wordhall-en 434 1']);
  expect(await privateText(bob.command('wordle play', { date: '2027-3-10' }))).toContain('in 1!');
});

test('a past day that nobody played is the same for all, and takes no word from the days to come', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  for (const seat of [ann, bob]) await seat.command('wordle play', { date: '2026-01-01' });
  expect((await lastGameOf(world, ann)).answer).toBe((await lastGameOf(world, bob)).answer);
  expect(await drawnWords(world)).toEqual([]);
});

test('a date that is not past everywhere, or is no date, opens nothing', async () => {
  const world = await startWorld({ at: '2027-03-10T11:58:00Z' });
  const play = (date) => privateText(world.ann.command('wordle play', { date }));
  const noon = Date.parse('2027-03-10T12:00:00Z') / 1000;
  expect(await play('2027-03-09')).toContain(`You can play it as a past day <t:${noon}:R>`);
  for (const [date, reason] of [
    ['2027-03-10', 'not over everywhere'],
    ['9999-12-31', 'not over everywhere'],
    ['2025-12-31', 'first word is that of 2026-01-01'],
    ['2027-02-30', 'not a date'],
    ['08-03-2027', 'year, month and day: 2027-03-08'],
  ]) {
    expect(await play(date)).toContain(reason);
  }
  expect(await world.db().selectFrom('games').select('id').execute()).toEqual([]);
  world.clock.set('2027-03-10T12:00:00Z');
  expect(await play('2027-03-09')).toContain('6 guesses left');
});

test('dates are suggested newest first, with how the player did', async () => {
  const world = await startWorld();
  await playDaily(world, world.ann, 3);
  world.clock.advance(2 * DAY);
  const suggested = async (typed) =>
    (await world.ann.autocomplete('wordle play', 'date', typed)).suggestions.map(
      ({ name }) => name,
    );
  expect((await suggested('')).slice(0, 2)).toEqual([
    '2027-03-11 · #435',
    '2027-03-10 · #434 · 3/6',
  ]);
  expect(await suggested('12-25')).toEqual(['2026-12-25 · #359']);
  expect(await suggested('2027-03-12')).toEqual([]);
});

test.each([
  [0, 23, 'its board', ['Ann wordhall-en 434 1']],
  [1, 23, 'its board', ['Ann wordhall-en 434 2']],
  [1, 24, 'its board', []],
  [1, 24, 'its date', []],
])(
  'a daily game with %i guesses, finished %i hours after noon by %s, records %j',
  async (guesses, hours, way, recorded) => {
    const world = await startWorld();
    const { ann } = world;
    const { message: board } = await ann.command('wordle play');
    const { answer } = await lastGameOf(world, ann);
    for (const word of wrongWords(answer, guesses)) await guessByForm(ann, board, word);
    world.clock.advance(hours * HOUR);
    if (way === 'its date') await ann.command('wordle play', { date: '2027-03-10' });
    const end = await privateText(guessByForm(ann, board, answer));
    expect(end).toContain(`in ${guesses + 1}!`);
    expect(end.includes('does not count')).toBe(recorded.length === 0);
    expect(await storedResults(world)).toEqual(recorded);
  },
);

test('a zone further east gives no second word, and skips no day', async () => {
  const world = await startWorld();
  const { ann, clock } = world;
  await playDaily(world, ann, 1);
  await ann.command('settings', { timezone: 'Pacific/Auckland' });
  const midnight = Date.parse('2027-03-11') / 1000;
  expect(await todays(ann)).toMatch(
    new RegExp(`434 1/6.*<t:${midnight}:R>.*zone has changed`, 's'),
  );
  clock.set('2027-03-11T19:00:00Z');
  expect(textOf(await playDaily(world, ann, 1))).toMatch(/435 1\/6.*Streak: 2 days/s);
  clock.set('2027-03-12T01:00:00Z');
  expect(textOf(await playDaily(world, ann, 1))).toMatch(/436 1\/6.*Streak: 3 days/s);
  clock.set('2027-03-12T11:01:00Z');
  expect(await todays(ann)).toContain('437');
});

test.each([
  ['settings', 'ann'],
  ['setup', 'boss'],
])(
  '/%s to the west keeps a streak if done in time, and brings no missed day back',
  async (command, who) => {
    for (const [changedAt, expected] of [
      ['2027-03-11T20:00:00Z', /435 1\/6.*Streak: 2 days/s],
      ['2027-03-12T02:00:00Z', /436 1\/6.*Streak: 1 day/s],
    ]) {
      const world = await startWorld();
      await playDaily(world, world.ann, 1);
      world.clock.set(changedAt);
      await world[who].command(command, { timezone: 'America/Los_Angeles' });
      world.clock.set('2027-03-12T04:00:00Z');
      expect(textOf(await playDaily(world, world.ann, 1))).toMatch(expected);
    }
  },
);

test.each([
  ['no second word', 'America/Los_Angeles', '2027-03-11T04:00:00Z', 434],
  ['no missed day', 'Australia/Sydney', '2027-03-11T14:00:00Z', 436],
])("a DM keeps the server's zone, so it gives %s", async (_, timezone, later, number) => {
  const world = await startWorld();
  const { ann, boss, discord, people } = world;
  await boss.command('setup', { timezone });
  await playDaily(world, ann, 1);
  world.clock.set(later);
  expect(await todays(discord.as(people.ann, discord.dm(people.ann)))).toContain(
    `English ${number}`,
  );
});

test("a second server's zone gives no second word within a day of the zone last played in", async () => {
  const world = await startWorld();
  const { ann, boss, clock, discord, people } = world;
  const server = discord.addServer('Far east');
  discord.addMember(server, people.ann);
  discord.addMember(server, boss.user, { role: 'manager' });
  const channel = discord.addChannel(server, 'general');
  await discord.as(boss.user, channel).command('setup', { timezone: 'Pacific/Auckland' });
  const there = discord.as(people.ann, channel);

  await playDaily(world, ann, 1);
  expect(await todays(there)).toContain('434 1/6');
  clock.set('2027-03-11T01:00:00Z');
  expect(textOf(await playDaily(world, there, 1))).toMatch(/435 1\/6.*Streak: 2 days/s);
  clock.set('2027-03-11T12:00:00Z');
  expect(await todays(ann)).toContain('435 1/6');
  expect(await todays(there)).toContain('English 436');
});

test('losing, deleting your data and playing again earns nothing', async () => {
  const world = await startWorld();
  const { ann } = world;
  await playDaily(world, ann, 7);
  await deleteData(ann);
  expect(textOf(await playDaily(world, ann, 1))).toMatch(/in 1!.*no longer counts/s);
  expect(await storedResults(world)).toEqual([]);
  world.clock.advance(DAY);
  await playDaily(world, ann, 2);
  expect(await storedResults(world)).toEqual(['Ann wordhall-en 435 2']);
});
