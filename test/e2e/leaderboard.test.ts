import { expect, test } from 'vitest';
import { standingsButton } from '../../src/commands/leaderboard/ids.ts';
import { ALL_TIME, DAY } from '../../src/core/calendar.ts';
import { MESSAGES } from '../../src/i18n/messages.ts';
import { loadStandings } from '../../src/services/results/standings.ts';
import { roundIn } from '../support/games.ts';
import { labelsOf, privateText, publicMessage, textOf } from '../support/messages.ts';
import { paste, settled, table } from '../support/results.ts';
import { startWorld } from '../support/world.ts';

/** The places and names in a table's alt text. */
const order = (alt) =>
  [...alt.matchAll(/(\d+)\. (\w+):/g)].map(([, place, name]) => `${place} ${name}`);

/** Sunday's puzzle, then Tuesday's and Wednesday's. */
async function twoWeeks() {
  const world = await startWorld({ at: '2027-03-07T12:00:00Z' });
  const { ann, bob, mod, boss, clock } = world;
  mod.say(paste(2087, 1));
  ann.say(paste(2087, 6));
  await settled(world);
  clock.advance(3 * DAY);
  ann.say(paste(2089, 4));
  ann.say(paste(2090, 4));
  bob.say(paste(2089, 'X'));
  bob.say(paste(2090, 2));
  mod.say(paste(2090, 6));
  boss.say(paste(2090, 1, 'Woordle'));
  await settled(world);
  return world;
}

test("the week's table of the most played game, for this server only", async () => {
  const world = await twoWeeks();
  const { boss, discord, people } = world;
  const away = discord.as(people.boss, discord.addChannel(discord.addServer('Other'), 'general'));
  away.say(paste(2090, 1));
  await settled(world, away);

  expect(await table(boss)).toContain(
    [
      'Wordle · This week · By points · 3 players.',
      '1. Ann: 6 points, average 4.00, 1 crown, up 1.',
      '2. Bob: 5 points, average 4.50, 1 crown.',
      '3. Mod: 1 point, average 6.00, 0 crowns, down 2.',
      'No games in this period: Boss',
    ].join(' '),
  );
});

test('each period, order and game', async () => {
  const { ann } = await twoWeeks();
  for (const [options, expected] of [
    [{ period: 'today' }, ['1 Bob', '2 Ann', '3 Mod']],
    [{ period: 'yesterday' }, ['1 Ann', '2 Bob']],
    [{ period: 'last-week' }, ['1 Mod', '2 Ann']],
    [{ period: 'month' }, ['1 Mod', '1 Ann', '3 Bob']],
    [{ period: 'last-month' }, []],
    [{ period: 'year' }, ['1 Mod', '1 Ann', '3 Bob']],
    [{ period: 'last-year' }, []],
    [{ period: 'all', sort: 'average' }, ['1 Mod', '2 Bob', '3 Ann']],
    [{ sort: 'crowns' }, ['1 Ann', '1 Bob', '3 Mod']],
    [{ sort: 'streak' }, ['1 Ann', '2 Bob', '2 Mod']],
    [{ game: 'woordle' }, ['1 Boss']],
    [{ game: 'all' }, ['1 Boss', '1 Ann', '3 Bob', '4 Mod']],
  ]) {
    expect(order(await table(ann, options)), JSON.stringify(options)).toEqual(expected);
  }
  expect(await table(ann, { period: 'all' })).toContain('min. 2 games. A loss counts as 7.');
  expect(await privateText(ann.command('wordle leaderboard', { game: 'chess' }))).toContain(
    'chess',
  );
});

test('the controls switch the table in place for the asker, and copy it for others', async () => {
  const { ann, bob } = await twoWeeks();
  let message = await publicMessage(ann.command('wordle leaderboard'));
  for (const [choice, heading] of [
    ['Sort by rating', 'Wordle · This week · By fair rating'],
    ['Sort by average', 'Wordle · This week · By average'],
    ['Sort by crowns', 'Wordle · This week · By crowns'],
    ['Sort by streak', 'Wordle · This week · By streak'],
    ['Last week', 'Wordle · Last week · By streak'],
    ['All games', 'All games · Last week · By streak'],
    ['Hangman', 'Hangman · Last week · By points'],
  ]) {
    const answer = await ann[choice.startsWith('Sort') ? 'click' : 'select'](message, choice);
    message = answer.message;
    expect([answer.kind, textOf(message)]).toEqual(['update', expect.stringContaining(heading)]);
    expect(message.attachments).toHaveLength(1);
  }
  const copy = await bob.select(message, 'Wordle');
  expect(await privateText(copy)).toContain('No games in this period: Bob');
  expect((await bob.select(copy.message, 'Today')).kind).toBe('update');
});

test("a long list has pages, always with the asker's own row and every name in its alt text", async () => {
  const world = await startWorld();
  const { ann, bob, boss, discord, channel } = world;
  for (let index = 0; index < 24; index++) {
    const user = discord.addUser(`P${index}`.padEnd(32, 'w'), { username: `p${index}` });
    discord.as(user, channel).say(paste(2090, 3));
  }
  ann.say(paste(2090, 6));
  bob.say(paste(2090, 1));
  await settled(world);

  const first = await publicMessage(ann.command('wordle leaderboard'));
  expect(textOf(first)).toMatch(/Page 1 of 3\. 1\. Bob.*26\. Ann: 1 point/s);
  expect(order(textOf(first))).toHaveLength(11);
  const second = await ann.click(first, 'Next');
  expect([second.kind, textOf(second.message)]).toEqual([
    'update',
    expect.stringContaining('Page 2 of 3'),
  ]);
  expect(await privateText(bob.click(second.message, 'Next'))).toMatch(/Page 3 of 3.*1\. Bob/s);

  // The buttons of release 1.0.0 name no order.
  const released = await ann.clickRaw(
    second.message,
    `leaderboard:page:wordle.week.9.${ann.user.id}`,
  );
  expect(textOf(released.message)).toContain('By points · Page 3 of 3');

  await boss.command('setup', { language: 'el' });
  expect(order(await table(ann, { sort: 'streak', period: 'today', game: 'all' }))).toHaveLength(
    11,
  );
});

test('a score that was edited is marked', async () => {
  const world = await startWorld();
  const { ann } = world;
  const message = ann.say(paste(2090, 5));
  await settled(world);
  expect(await table(ann)).not.toContain('changed');
  ann.edit(message, paste(2090, 2));
  await settled(world);
  expect(await table(ann)).toContain('Ann: 5 points, average 2.00, 1 crown, changed.');
});

test('hangman has the same table', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  await ann.command('hangman start');
  const round = await roundIn(world);
  bob.say(round.word);
  await round.board('Bob');
  const message = await publicMessage(ann.command('hangman leaderboard', { sort: 'crowns' }));
  expect(textOf(message)).toMatch(
    /Hangman · This week · By crowns.*1\. Bob: \d+ points, .*1 crown/,
  );
  expect(labelsOf(message)).toContain('Sort by points');

  world.clock.advance(DAY);
  const query = { guildId: world.server.id, zone: 'UTC', game: 'hangman', days: ALL_TIME };
  const { rows } = await loadStandings(world.db(), query, world.clock.now());
  const bar = Math.min(6, rows[0].points);
  expect(rows.map(({ form }) => form)).toEqual([[null, null, null, null, null, bar, null]]);
});

test('the Standings button answers in private', async () => {
  const { ann, bob } = await twoWeeks();
  const message = await publicMessage(ann.command('wordle leaderboard'));
  const press = (target) =>
    privateText(bob.clickRaw(message, standingsButton(MESSAGES.en, target).custom_id));
  expect(await press()).toContain('Wordle · This week');
  expect(await press({ period: 'yesterday' })).toContain('Wordle · Yesterday');
  expect(await press({ game: 'all' })).toContain('All games · This week');
});
