import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/core/calendar.ts';
import { migratedDatabaseUrl } from '../support/database.ts';
import { lastGameOf, playDaily, roundIn } from '../support/games.ts';
import { privateText, textOf } from '../support/messages.ts';
import { deleteData, optOut } from '../support/privacy.ts';
import { paste, settled, storedResults } from '../support/results.ts';
import { startWorld } from '../support/world.ts';

async function everythingStored(db) {
  const tables = await db.introspection.getTables();
  return JSON.stringify(
    await Promise.all(tables.map(({ name }) => db.selectFrom(name).selectAll().execute())),
  );
}

test('a person exports their data, less what is still secret, and then deletes it', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  await ann.command('settings', { timezone: 'Europe/Athens' });
  ann.say(`a remark in passing ${paste(2090, 4)}`);
  bob.say(paste(2090, 5));
  await playDaily(world, ann, 2);
  await ann.command('wordle practice', { length: 8 });
  const { answer } = await lastGameOf(world, ann);
  await ann.command('hangman start');
  const round = await roundIn(world);
  await ann.command('hangman guess', { guess: round.wrong[0] });
  await settled(world);

  const { message: overview } = await ann.command('privacy');
  const { message: exported } = await ann.click(overview, 'Export');
  expect(exported.onlyFor).toBeDefined();
  const json = Buffer.from(exported.attachments[0].data).toString();
  expect(JSON.parse(json)).toMatchObject({
    settings: { timeZone: 'Europe/Athens' },
    results: expect.arrayContaining([
      expect.objectContaining({ game: 'Wordle', day: '2027-03-10', number: 2090, guesses: 4 }),
    ]),
    moves: [{ guess: round.wrong[0] }],
  });
  for (const hidden of [answer, round.word, bob.user.id]) expect(json).not.toContain(hidden);

  await ann.click(overview, 'Delete everything');
  await ann.click(overview, 'Cancel');
  expect(await everythingStored(world.db())).toContain(ann.user.id);
  expect(await everythingStored(world.db())).not.toContain('remark');
  await ann.click(overview, 'Delete everything');
  expect(await privateText(ann.click(overview, 'Yes, delete it all'))).toContain('is deleted');
  expect(await everythingStored(world.db())).not.toContain('Ann');
  expect(await storedResults(world)).toEqual(['Bob wordle 2090 5']);

  await round.board('Someone');
  // That she has played today's word is kept until the word is over everywhere.
  world.clock.advance(DAY + HOUR);
  await expect.poll(() => everythingStored(world.db())).not.toContain(ann.user.id);
});

test('an opt-out keeps a person off the standings, and outlasts deletion', async () => {
  const world = await startWorld();
  const { ann } = world;
  const { message } = await ann.command('privacy');
  for (const label of ['Opt out of tracking', 'Delete everything', 'Yes, delete it all']) {
    await ann.click(message, label);
  }
  ann.say(paste(2090, 4));
  await ann.command('wordle share', { result: paste(2089, 4) });
  await playDaily(world, ann, 1);
  await settled(world);
  expect(await storedResults(world)).toEqual([]);

  await ann.click((await ann.command('privacy')).message, 'Opt back in');
  ann.say(paste(2090, 4));
  await expect.poll(() => storedResults(world)).toEqual(['Ann wordle 2090 4']);
});

test("a server's data goes 30 days after the bot's removal; an outage or a return keeps it", async () => {
  const world = await startWorld();
  const { ann, discord, server, clock } = world;
  ann.say(paste(2090, 4));
  await settled(world);

  discord.setOutage(server, true);
  discord.addServer('Witness');
  await expect
    .poll(() => world.db().selectFrom('servers').select('removedAt').execute())
    .toEqual([{ removedAt: null }, { removedAt: null }]);
  discord.setOutage(server, false);

  const own = () =>
    world.db().selectFrom('servers').select('removedAt').where('guildId', '=', server.id).execute();
  discord.removeBot(server);
  await expect.poll(own).toEqual([{ removedAt: expect.any(Number) }]);
  clock.advance(29 * DAY);
  discord.addBot(server);
  await expect.poll(own).toEqual([{ removedAt: null }]);

  await world.restart(() => {
    discord.removeBot(server);
    clock.advance(5 * DAY);
  });
  await expect.poll(own).toEqual([{ removedAt: expect.any(Number) }]);
  expect(await storedResults(world)).toHaveLength(1);
  clock.advance(30 * DAY + HOUR);
  await expect.poll(() => everythingStored(world.db())).not.toContain(server.id);
});

test('an opt-out covers hangman points', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  await optOut(ann);
  await ann.command('hangman start');
  const round = await roundIn(world);
  await bob.command('hangman guess', { guess: round.wrong[0] });
  await ann.command('hangman guess', { guess: round.word });
  const scorers = world.db().selectFrom('resultTotals').select('userId').distinct();
  expect(await scorers.where('game', '=', 'hangman').execute()).toEqual([{ userId: bob.user.id }]);
});

test("a stranger in another server cannot see a player's statistics", async () => {
  const world = await startWorld();
  const { discord, people } = world;
  await playDaily(world, world.ann, 2);
  const other = discord.addServer('Other');
  discord.addMember(other, people.ann);
  const stranger = discord.as(people.bob, discord.addChannel(other, 'general'));
  expect(await privateText(stranger.command('wordle stats', { player: people.ann }))).toContain(
    'no results',
  );
});

test('deleting takes down cards, ticks and lines on boards, and a restart brings nothing back', async () => {
  const location = await migratedDatabaseUrl();
  const world = await startWorld({ database: () => location });
  const { bob, boss, discord, channel, clock } = world;
  const zed = discord.as(discord.addUser('Zebedee'), channel);
  const everythingShown = () => discord.messages(channel).map(textOf).join('\n');
  await boss.command('setup', { cards: true, 'recap-channel': channel });
  const pastes = [zed.say(paste(2090, 2)), zed.say(paste(2089, 3))];
  bob.say(paste(2090, 5));
  await bob.menu(pastes[0], 'Draw as grid');
  await zed.command('wordle share', { result: paste(2088, 4) });
  await zed.command('wordle share', { result: paste(1000, 4) });
  await bob.command('wordle today');
  await expect.poll(everythingShown).toContain('Zebedee 2/6, Bob 5/6');
  clock.set('2027-03-11T09:00:00Z');
  await expect.poll(everythingShown).toMatch(/day is over.*2,090: Zebedee with/s);

  await deleteData(zed);
  const files = [location, `${location}-wal`].filter((path) => existsSync(path));
  expect(files.filter((path) => readFileSync(path).includes('Zebedee'))).toEqual([]);
  await expect.poll(everythingShown).not.toContain('Zebedee');
  await expect.poll(() => pastes.flatMap((each) => discord.latest(each).reactions)).toEqual([]);
  const traces = new RegExp([zed.user, ...pastes].map(({ id }) => id).join('|'));
  await expect.poll(() => everythingStored(world.db())).not.toMatch(traces);

  await world.restart(() => bob.say(paste(2091, 3)));
  await expect.poll(() => storedResults(world)).toContain('Bob wordle 2091 3');
  await settled(world);
  expect(await everythingStored(world.db())).not.toMatch(traces);
});
