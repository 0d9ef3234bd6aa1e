import { expect, test } from 'vitest';
import { MINUTE } from '../../src/core/calendar.ts';
import { rememberMember } from '../../src/store/members.ts';
import { addRoundScores } from '../../src/store/round-scores.ts';
import { labelsOf, pictured, privateText, publicMessage, textOf } from '../support/messages.ts';
import { deleteData } from '../support/privacy.ts';
import { paste } from '../support/results.ts';
import { startWorld } from '../support/world.ts';

// The world starts on Wednesday 10 March 2027, the day of Wordle 2090.

async function withRole(options) {
  const world = await startWorld(options);
  const { discord, server } = world;
  discord.grantBot(server, ['ManageRoles']);
  const role = discord.addRole(server, 'Champion');
  await world.restart();
  const holders = () => discord.holdersOf(server, role).map(({ name }) => name);
  const start = (details) =>
    world.boss.command('season start', {
      name: 'Spring',
      ends: '2027-03-11',
      game: 'wordle',
      role,
      ...details,
    });
  return { ...world, role, holders, start };
}

async function play({ discord }, number, ...scores) {
  const pastes = scores.map(([seat, guesses]) => seat.say(paste(number, guesses)));
  await discord.waitFor(() => pastes.every((said) => discord.latest(said).reactions.length > 0));
}

/** Waits until the bot has dealt with whatever the time, or a correction, has made due. */
async function reviewed({ clock, db }) {
  const isDone = async () => {
    const review = await db().selectFrom('titleReviews').selectAll().executeTakeFirst();
    return review?.workingFrom === null && review.dueAt > clock.now();
  };
  await expect.poll(isDone).toBe(true);
}

const postsIn = ({ discord }, channel, name) => pictured({ discord, channel }, name).map(textOf);
const podiums = (world, channel = world.channel) => postsIn(world, channel, 'season-podium');
const roleRequests = ({ discord }) =>
  discord.requests
    .filter(({ route, params }) => route.includes('/roles/') && params.user_id !== discord.bot.id)
    .map(({ method }) => method);
const stats = async (seat) => textOf((await seat.command('wordle stats')).message);

async function endSeason({ boss }, label) {
  return privateText(boss.click((await boss.command('season end')).message, label));
}

test('a season ends once its last day is over everywhere, and podium, role and title follow corrections', async () => {
  const world = await withRole();
  const { ann, bob, boss, clock, holders, people } = world;
  const started = await publicMessage(world.start({ name: ' @everyone  *Cup*' }));
  expect(textOf(started)).toMatch(/\\@everyone \\\*Cup\\\*\*\* has begun.*2 days left/s);
  expect(started.pings).toEqual([]);
  await play(world, 2089, [bob, 1]);
  await play(world, 2090, [ann, 3], [bob, 4]);
  const shown = await publicMessage(bob.command('season show'));
  expect(textOf(shown)).toContain('1. Ann: 4 points. 2. Bob: 3 points.');
  expect(await privateText(bob.click(shown, 'Standings'))).toMatch(/1\. Ann.*2\. Bob/s);

  clock.set('2027-03-12T11:58:00Z');
  await reviewed(world);
  expect(textOf((await ann.command('season show')).message)).toMatch(/The podium of.*Ended/s);
  expect([podiums(world), holders()]).toEqual([[], []]);

  await world.restart(() => clock.set('2027-03-12T12:00:00Z'));
  await expect.poll(holders).toEqual(['Ann']);
  await expect.poll(() => podiums(world)).toEqual([expect.stringContaining('Ann wins')]);
  expect(await stats(ann)).toMatch(/🏆 .*Cup.*Seasons won: 1/s);
  await world.restart(() => clock.advance(61 * MINUTE));
  await reviewed(world);
  expect(roleRequests(world)).toEqual(['PUT']);

  await play(world, 2091, [bob, 5]);
  await expect.poll(holders).toEqual(['Bob']);
  await expect.poll(() => podiums(world)).toEqual([expect.stringContaining('Bob wins')]);
  expect(await stats(ann)).not.toContain('🏆');

  await boss.command('results void', { player: people.bob, game: 'wordle', day: '2091' });
  await expect.poll(holders).toEqual(['Ann']);

  const { message: privacy } = await ann.command('privacy');
  const { message: exported } = await ann.click(privacy, 'Export');
  expect(JSON.parse(world.discord.file(exported.attachments[0].id).data.toString())).toMatchObject({
    titles: [{ period: 'season', game: 'Wordle', firstDay: '2027-03-10', lastDay: '2027-03-11' }],
    championRoles: [{ roleId: world.role.id }],
  });
  await deleteData(ann);
  await expect.poll(holders).toEqual(['Bob']);
  await expect.poll(() => podiums(world).join()).not.toContain('Ann');
  for (const table of ['titles', 'roleHolders']) {
    const rows = await world.db().selectFrom(table).select('userId').execute();
    expect(rows).toEqual([{ userId: people.bob.id }]);
  }
});

test('a series goes on through an outage, the recap tells of the lead, and the role passes on', async () => {
  const world = await withRole();
  const { ann, bob, boss, clock, discord, holders, server } = world;
  const news = discord.addChannel(server, 'news');
  const recaps = () => postsIn(world, news, 'recap');
  await boss.command('setup', { 'recap-channel': news });
  await world.start({ ends: '2027-03-12', repeat: 'month' });
  for (const [day, scores, said] of [
    [10, [[ann, 3]], 'Ann takes the lead in **Spring** with 4 points.'],
    [11, [[bob, 4]], undefined],
    [12, [[bob, 4]], 'Bob takes the lead in **Spring** with 6 points.'],
  ]) {
    await play(world, 2080 + day, ...scores);
    clock.set(`2027-03-${day + 1}T09:00:00Z`);
    await expect.poll(recaps).toHaveLength(day - 9);
    expect(
      recaps()
        .at(-1)
        .match(/(?<=📈 ).*/)?.[0],
    ).toBe(said);
  }
  await play(world, 2093, [ann, 2]);

  await world.restart(() => clock.set('2027-05-20T12:00:00Z'));
  await expect.poll(holders).toEqual(['Ann']);
  await expect.poll(() => podiums(world, news)).toHaveLength(2);
  expect(roleRequests(world)).toEqual(['PUT']);
  expect(textOf((await ann.command('season show')).message)).toMatch(
    /Spring #4, Wordle · 13 May\W+12 Jun.*Past winners: Spring #2: Ann. Spring: Bob./,
  );

  await play(world, 2161, [bob, 3]);
  expect(await endSeason(world, 'End now')).toContain(`Its podium is in <#${news.id}>`);
  await expect.poll(holders).toEqual(['Bob']);
  expect(roleRequests(world)).toEqual(['PUT', 'DELETE', 'PUT']);
  clock.set('2027-06-20T12:00:00Z');
  expect(await privateText(boss.command('season end'))).toBe('No season is running.');
});

test('a role that is in doubt, out of reach or given permissions waits until it can be moved', async () => {
  const world = await withRole();
  const { ann, bob, clock, discord, holders, role, server } = world;
  await world.start();
  await play(world, 2090, [ann, 3]);
  discord.changeRole(server, role, { permissions: ['ManageMessages'] });
  await endSeason(world, 'End now');
  await reviewed(world);
  expect(holders()).toEqual([]);
  expect(textOf((await ann.command('season show')).message)).toContain('It carries permissions');

  discord.injectFaults(({ route }) =>
    route.includes('/roles/') ? { status: 500, afterEffect: true } : undefined,
  );
  discord.changeRole(server, role, { permissions: [] });
  clock.advance(11 * MINUTE);
  await expect.poll(holders).toEqual(['Ann']);
  await play(world, 2090, [bob, 2]);
  await world.restart(() => {
    discord.injectFaults();
    clock.advance(2 * MINUTE);
  });
  await expect.poll(holders).toEqual(['Bob']);
});

test('a season is refused with its cause, and a role is needed only if one is asked for', async () => {
  const world = await withRole();
  const { ann, boss, discord, server, start } = world;
  const addRole = (details) => ({ role: discord.addRole(server, 'Other', details) });
  expect(await privateText(ann.command('season show'))).toContain('no season yet');
  expect(await privateText(ann.command('season end'))).toContain('Manage Server');
  const key = addRole();
  discord.allowRole(world.channel, key.role, ['ViewChannel']);
  for (const [details, cause] of [
    [{ ends: '1/4/2027' }, 'such as `2027-03-31`'],
    [{ ends: '2027-03-09' }, 'has passed'],
    [{ ends: '2028-03-10' }, '366 days at most'],
    [{ name: '* *' }, 'needs a name'],
    [{ game: 'chess' }, 'chess'],
    [{ role: server.roles.get(server.id) }, 'Everyone has it'],
    [addRole({ managed: true }), 'an app decides'],
    [addRole({ permissions: ['ManageMessages'] }), 'carries permissions'],
    [key, 'permissions in a channel'],
    [addRole({ above: 'manager' }), 'not below your highest'],
    [addRole({ above: 'bot' }), 'not below my highest'],
  ]) {
    world.clock.advance(MINUTE);
    expect(await privateText(start(details))).toContain(cause);
  }
  const doomed = addRole();
  const tooLate = start(doomed);
  discord.deleteRole(server, doomed.role);
  expect(await privateText(tooLate)).toContain('It has been deleted');

  server.demandsTwoFactor = true;
  expect(await privateText(start())).toContain('two-factor');
  discord.grantBot(server, []);
  expect(await privateText(start())).toContain('I need the Manage Roles');
  const [managers] = server.members.get(boss.user.id).roles;
  discord.changeRole(server, managers, { permissions: ['ManageGuild'] });
  expect(await privateText(start())).toContain('You need the Manage Roles');

  world.clock.advance(MINUTE);
  const { suggestions } = await boss.autocomplete('season start', 'ends', 'month');
  expect(suggestions.map(({ value }) => value)).toEqual(['2027-03-31', '2027-04-30']);
  const plainly = () => boss.command('season start', { name: 'Spring', ends: '2027-03-31' });
  const answers = await Promise.all([plainly(), plainly()]);
  expect(answers.map(({ message }) => textOf(message)).sort()).toEqual([
    expect.stringContaining('is still running'),
    expect.stringMatching(/has begun.*All games/s),
  ]);
});

test('a series can be left to finish or discarded, and an old button ends no other season', async () => {
  const world = await withRole();
  const { boss, clock } = world;
  await world.start({ repeat: 'quarter' });
  const { message: old } = await boss.command('season end');
  expect(labelsOf(old)).toEqual(['End now', 'Finish, then stop', 'Discard']);
  clock.set('2027-03-12T12:00:00Z');
  expect(await privateText(boss.click(old, 'End now'))).toContain('over already');
  expect(await endSeason(world, 'Discard')).toContain('Spring \\#2');
  expect(await privateText(boss.command('season end'))).toBe('No season is running.');

  clock.advance(MINUTE);
  await world.start({ ends: '2027-03-12', repeat: 'month' });
  await endSeason(world, 'Finish, then stop');
  clock.set('2027-03-14T12:00:00Z');
  await reviewed(world);
  expect(await privateText(boss.command('season end'))).toBe('No season is running.');
  expect(podiums(world)).toEqual([]);
});

test('a week of races has a champion, in the recap and in the statistics', async () => {
  const world = await startWorld();
  const { ann, boss, channel, clock, people, server } = world;
  await boss.command('setup', { 'recap-channel': channel });
  await play(world, 2090, [ann, 3]);
  await addRoundScores(world.db(), { guildId: server.id, game: 'race', endedAt: clock.now() }, [
    { userId: people.ann.id, points: 5, rank: 1, won: true, crown: true },
  ]);
  clock.set('2027-03-15T09:00:00Z');
  await expect
    .poll(() => postsIn(world, channel, 'recap').at(-1))
    .toMatch(/Last week's Races? champion: Ann with 5 points/);
  await reviewed(world);
  expect(await stats(ann)).toMatch(/Races?: 1 week.*Weeks won: 2/s);
});

test('a recap stops naming a champion of races who is excluded, or deletes their data', async () => {
  const world = await startWorld();
  const { ann, boss, channel, clock, people, server } = world;
  await boss.command('setup', { 'recap-channel': channel });
  await play(world, 2090, [boss, 3]);
  const racers = [people.ann, people.bob, people.mod];
  for (const { id, name } of racers) {
    await rememberMember(world.db(), server.id, { id, name, username: name, avatar: null });
  }
  await addRoundScores(
    world.db(),
    { guildId: server.id, game: 'race', endedAt: clock.now() },
    racers.map(({ id }, rank) => ({ userId: id, points: 5 - rank, rank, won: true, crown: !rank })),
  );
  const recap = () => postsIn(world, channel, 'recap').at(-1);
  clock.set('2027-03-15T09:00:00Z');
  await expect.poll(recap).toContain('champion: Ann with 5');

  await deleteData(ann);
  await expect.poll(recap).toContain('champion: Bob with 4');
  await boss.command('results exclude', { player: people.bob });
  await expect.poll(recap).toContain('champion: Mod with 3');
});

test('titles of weeks and months need no recap, and follow old history, leavers and the ranking', async () => {
  const world = await startWorld();
  const { ann, bob, mod, boss, clock, discord, people, server } = world;
  const titles = async () => {
    const rows = await world.db().selectFrom('titles').selectAll().orderBy('lastDay').execute();
    const nameOf = (id) => Object.values(people).find((user) => user.id === id).name;
    return rows.map(({ period, game, userId }) => `${period} ${game} ${nameOf(userId)}`);
  };
  const wonBy = (name) => [`week wordle ${name}`, `month wordle ${name}`];
  // Bob is better whenever he plays, and Ann plays every day.
  for (let day = 0; day < 7; day++) {
    const at = Date.parse(`2027-01-${11 + day}T12:00:00Z`);
    ann.say(paste(2032 + day, 4), { at });
    if (day < 4) bob.say(paste(2032 + day, 2), { at });
    if (day < 5) mod.say(paste(2032 + day, 6), { at });
  }
  await reviewed(world);
  await boss.command('import');
  await expect.poll(titles).toEqual(wonBy('Ann'));
  expect(await stats(ann)).toMatch(/🏆 Wordle: 1 week, 1 month.*Weeks won: 1. Months won: 1/s);

  await boss.command('setup', { ranking: 'fair' });
  await expect.poll(titles).toEqual(wonBy('Bob'));

  discord.removeMember(server, people.bob);
  clock.advance(2 * MINUTE);
  await ann.command('wordle leaderboard', { period: 'all' });
  await expect.poll(titles).toEqual(wonBy('Ann'));
});
