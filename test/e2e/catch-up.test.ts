import { expect, test } from 'vitest';
import { DAY } from '../../src/core/calendar.ts';
import { deletePerson } from '../../src/store/personal-data.ts';
import { publicMessage } from '../support/messages.ts';
import { isHistoryRead } from '../support/requests.ts';
import { expectResults, paste, settled, storedResults } from '../support/results.ts';
import { startWorld } from '../support/world.ts';

const N = 2090;

test('what was pasted, edited and deleted while the bot was down counts, with its ticks', async () => {
  const world = await startWorld();
  const { ann, bob, mod, boss, discord } = world;
  const [edited, deleted] = [ann.say(paste(N, 2)), bob.say(paste(N, 2))];
  await publicMessage(boss.command('wordle share', { result: paste(N, 4) }));
  const card = await publicMessage(boss.command('wordle share', { result: paste(N - 1, 4) }));
  await discord.waitFor(() => discord.latest(card).reactions.length > 0);
  let missed = edited;
  await world.restart(() => {
    ann.edit(edited, paste(N, 5));
    bob.delete(deleted);
    discord.deleteMessages(world.channel, [card]);
    missed = mod.say(paste(N, 3));
    for (let line = 0; line < 150; line++) bob.say('chat');
  });
  await expectResults(world, ['Ann wordle 2090 5', 'Boss wordle 2090 4', 'Mod wordle 2090 3']);
  await discord.waitFor(() => discord.latest(missed).reactions.length > 0);
});

test('a gateway session that cannot be resumed is caught up with too', async () => {
  const world = await startWorld();
  const { ann, bob, mod, discord } = world;
  const [edited, deleted] = [ann.say(paste(N, 2)), mod.say(paste(N, 1))];
  await expectResults(world, ['Ann wordle 2090 2', 'Mod wordle 2090 1']);
  discord.gateway.dropForGood();
  ann.edit(edited, paste(N, 5));
  mod.delete(deleted);
  bob.say(paste(N, 3));
  await expectResults(world, ['Ann wordle 2090 5', 'Bob wordle 2090 3']);
});

test('a long outage is read whole, also when the first attempt fails halfway', async () => {
  const world = await startWorld();
  const { ann, bob, mod, discord, clock } = world;
  ann.say(paste(N, 2));
  await expectResults(world, ['Ann wordle 2090 2']);
  await world.restart(() => {
    clock.advance(12 * DAY);
    bob.say(paste(N + 1, 3), { at: clock.now() - 11 * DAY });
    for (let line = 0; line < 100; line++) bob.say('chat');
    bob.say(paste(N + 12, 4));
    let pages = 0;
    discord.injectFaults((request) =>
      isHistoryRead(request) && ++pages > 1 ? { status: 500 } : undefined,
    );
  });
  mod.say(paste(N + 12, 5));
  await world.logged('A job failed');
  discord.injectFaults();
  await expectResults(world, [
    'Ann wordle 2090 2',
    'Bob wordle 2091 3',
    'Bob wordle 2102 4',
    'Mod wordle 2102 5',
  ]);
});

test('a deletion that the database failed to record is made up for', async () => {
  const world = await startWorld({ allowErrors: true });
  const pasted = world.ann.say(paste(N, 2));
  await world.discord.waitFor(() => world.discord.latest(pasted).reactions.length > 0);
  const rename = (from, to) => world.db().schema.alterTable(from).renameTo(to).execute();
  await rename('claims', 'away');
  world.ann.delete(pasted);
  await world.logged('"task":"tracking"');
  await rename('away', 'claims');
  await expectResults(world, []);
});

test('it reads only channels that have held results, and only their recent history', async () => {
  const world = await startWorld();
  const { ann, bob, discord, server, people, clock } = world;
  const elsewhere = discord.as(people.mod, discord.addChannel(server, 'elsewhere'));
  for (let line = 0; line < 300; line++) {
    bob.say(paste(N - 10, 1), { at: clock.now() - 10 * DAY + line });
  }
  ann.say(paste(N, 2));
  await expectResults(world, ['Ann wordle 2090 2']);
  await world.restart(() => {
    discord.requests.length = 0;
    clock.advance(12 * DAY);
    bob.say(paste(N + 1, 3), { at: clock.now() - 11 * DAY });
    elsewhere.say(paste(N + 12, 1));
  });
  await expectResults(world, ['Ann wordle 2090 2', 'Bob wordle 2091 3']);
  expect(discord.requests.filter(isHistoryRead)).toHaveLength(1);
});

test('it does not bring back the results of someone who deleted their data', async () => {
  const world = await startWorld();
  world.ann.say(paste(N, 2));
  world.mod.say(paste(N, 4));
  await expectResults(world, ['Ann wordle 2090 2', 'Mod wordle 2090 4']);
  await deletePerson(world.db(), world.people.ann.id, world.clock.now());
  await world.restart(() => world.bob.say(paste(N - 1, 3), { at: world.clock.now() - DAY }));
  await expectResults(world, ['Bob wordle 2089 3', 'Mod wordle 2090 4']);
});

test('a channel that the bot may no longer read keeps its results', async () => {
  const world = await startWorld();
  const { discord, server, people, ann } = world;
  const other = discord.as(people.bob, discord.addChannel(server, 'other'));
  other.say(paste(N - 1, 3));
  await expectResults(world, ['Bob wordle 2089 3']);
  ann.say(paste(N, 2));
  await expectResults(world, ['Ann wordle 2090 2', 'Bob wordle 2089 3']);
  await world.restart(() => {
    discord.denyBot(world.channel, ['ReadMessageHistory']);
    other.say(paste(N, 4));
  });
  await expectResults(world, ['Ann wordle 2090 2', 'Bob wordle 2089 3', 'Bob wordle 2090 4']);
});

test("servers whose channels hang do not hold up another's catch-up", async () => {
  const world = await startWorld();
  const { discord, people } = world;
  const later = ['Second', 'Third'].map((name) =>
    discord.addChannel(discord.addServer(name), name),
  );
  const seats = [world.channel, ...later].map((channel) => discord.as(people.ann, channel));
  const isTicked = (message) => discord.latest(message).reactions.length > 0;
  const known = seats.map((seat) => seat.say(paste(N - 1, 4)));
  await discord.waitFor(() => known.every(isTicked));

  const hanging = [world.channel.id, later[0].id];
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  let missed;
  await world.restart(() => {
    missed = seats[2].say(paste(N, 3));
    discord.injectFaults(async ({ method, params }) => {
      if (method === 'GET' && hanging.includes(params.channel_id)) await released;
    });
  });
  await discord.waitFor(() => isTicked(missed), 14_000).finally(release);
  expect(isTicked(missed)).toBe(true);
});

test('it leaves out what was pasted while tracking was off, or while its player had opted out', async () => {
  const world = await startWorld();
  const { ann, bob, mod, boss } = world;
  boss.say(paste(N, 6));
  await expectResults(world, ['Boss wordle 2090 6']);
  const { message: privacy } = await bob.command('privacy');
  await boss.command('setup', { tracking: false });
  ann.say(paste(N, 2));
  await expect
    .poll(() => world.db().selectFrom('readLimits').selectAll().execute())
    .toHaveLength(1);
  await boss.command('setup', { tracking: true });
  await bob.click(privacy, 'Opt out of tracking');
  bob.say(paste(N, 3));
  await settled(world);
  await bob.click(privacy, 'Opt back in');
  await world.restart(() => mod.say(paste(N, 4)));
  await expectResults(world, ['Boss wordle 2090 6', 'Mod wordle 2090 4']);
  await settled(world, boss);
  expect(await storedResults(world)).toHaveLength(2);
});

test('setting up reads two days of every channel, and its button imports the rest', async () => {
  const world = await startWorld();
  const { boss, discord, server, people, clock } = world;
  const games = discord.as(people.ann, discord.addChannel(server, 'games'));
  await world.restart(() => {
    games.say(paste(N - 5, 2), { at: clock.now() - 5 * DAY });
    games.say(paste(N - 1, 3), { at: clock.now() - DAY });
  });
  const { message } = await boss.command('setup', { timezone: 'UTC' });
  await expectResults(world, ['Ann wordle 2089 3']);
  await boss.click(message, 'Import past results');
  await expectResults(world, ['Ann wordle 2085 2', 'Ann wordle 2089 3']);
});
