import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/core/calendar.ts';
import { BUILT_IN } from '../../src/core/dailies/index.ts';
import { loadHistory, resultsOfDay } from '../../src/store/results.ts';
import { changeServer } from '../../src/store/servers.ts';
import { publicMessage, textOf } from '../support/messages.ts';
import { optOut } from '../support/privacy.ts';
import {
  activityIn,
  activityRecap,
  expectResults,
  paste,
  settled,
  storedResults,
} from '../support/results.ts';
import { startWorld } from '../support/world.ts';

const N = 2090;
const TODAY = 20_887;
const expectTicks = ({ discord }, messages, ticks) =>
  expect.poll(() => messages.map((each) => discord.latest(each).reactions.length)).toEqual(ticks);
const isChanged = async (world) =>
  (await resultsOfDay(world.db(), world.server.id, TODAY))[0].changed;

/** Gives a function that posts the Activity's recap. */
function recapPoster(world) {
  const activity = activityIn(world);
  return (streak, scores) => activity.say(activityRecap(streak, scores));
}

test('deleting the copy of a paste gives the first its result and its tick back', async () => {
  const world = await startWorld();
  const [first, copy] = [world.ann.say(paste(N, 3)), world.ann.say(paste(N, 3))];
  await expectTicks(world, [first, copy], [0, 1]);
  world.ann.delete(copy);
  await expectTicks(world, [first], [1]);
  expect(await storedResults(world)).toEqual(['Ann wordle 2090 3']);
  expect(await isChanged(world)).toBe(false);
});

test('editing an older paste does not move it up, and a question is no result', async () => {
  const world = await startWorld();
  const { ann } = world;
  const [first, second] = [ann.say(`tpyo ${paste(N, 2)}`), ann.say(paste(N, 6))];
  ann.edit(first, `typo ${paste(N, 2)}`);
  const question = ann.say(`How did you get Wordle ${N} 2/6??`);
  const bare = ann.say(`Wordle ${N} 1/6`);
  await settled(world);
  expect(await storedResults(world)).toEqual(['Ann wordle 2090 6']);
  await expectTicks(world, [first, second, question, bare], [0, 1, 0, 0]);
});

test('a score is marked while it differs from the one that first counted', async () => {
  const world = await startWorld();
  const { ann } = world;
  const first = ann.say(paste(N, 6));
  ann.edit(first, paste(N, 2));
  await expectResults(world, ['Ann wordle 2090 2']);
  expect(await isChanged(world)).toBe(true);
  ann.edit(first, paste(N, 6));
  await expectResults(world, ['Ann wordle 2090 6']);
  expect(await isChanged(world)).toBe(false);
  ann.delete(first);
  ann.say(paste(N, 1));
  await expectResults(world, ['Ann wordle 2090 1']);
  expect(await isChanged(world)).toBe(true);
});

test('an import marks a score as changed where a live reading would have, and no other', async () => {
  const world = await startWorld();
  const { ann, bob, boss, discord, channel, server, clock } = world;
  const history = [
    [ann, paste(N, 6)],
    [ann, `Wordle ${N} 2/6`],
    [bob, paste(N, 6)],
    [bob, paste(N, 2)],
  ];
  for (const [index, [seat, text]] of history.entries()) {
    seat.say(text, { at: clock.now() - HOUR + index });
  }
  await boss.command('import');
  await discord.waitFor(() => discord.messages(channel).some((m) => /finished/.test(m.content)));
  expect(await resultsOfDay(world.db(), server.id, TODAY)).toMatchObject([
    { player: { name: 'Bob' }, score: 2, changed: true },
    { player: { name: 'Ann' }, score: 6, changed: false },
  ]);
  const table = textOf((await boss.command('wordle leaderboard')).message);
  expect(table.match(/changed/g)).toHaveLength(1);
  expect(table).toMatch(/Bob.*changed.*Ann/);
});

test("no score is marked as changed when the Activity's recaps move to other days", async () => {
  const world = await startWorld({ at: '2027-03-09T23:50:00Z' });
  const post = recapPoster(world);
  for (const [index, hours] of [0, 24, 25, 24, 24].entries()) {
    world.clock.advance(hours * HOUR);
    post(7 + index, `👑 ${1 + index}/6: @Ann`);
  }
  await settled(world);
  expect(
    await loadHistory(world.db(), { userId: world.people.ann.id }, BUILT_IN.get('wordle')),
  ).toMatchObject(
    [1, 2, 3, 4, 5].map((score) => ({ day: TODAY - 2 + score, score, changed: false })),
  );
});

test('a recorded paste follows its edits after the results channel has moved', async () => {
  const world = await startWorld();
  const { ann, boss, discord, server } = world;
  const pasted = ann.say(paste(N, 2));
  await expectResults(world, ['Ann wordle 2090 2']);
  await boss.command('setup', { 'results-channel': discord.addChannel(server, 'scores') });
  ann.edit(pasted, paste(N, 5));
  await expectResults(world, ['Ann wordle 2090 5']);
  ann.edit(pasted, 'never mind');
  await expectResults(world, []);
});

test('a hashtag and a line of squares count, and Not Wordle does not', async () => {
  const world = await startWorld();
  world.ann.say(paste(N, 3).replace('Wordle ', '#Wordle'));
  world.bob.say(`${paste(N, 4)}\n🟩🟩🟩 yay`);
  world.boss.say(paste(N, 4, 'Not Wordle'));
  await settled(world);
  expect(await storedResults(world)).toEqual(['Ann wordle 2090 3', 'Bob wordle 2090 4']);
});

test("the Activity's recaps each get their own day, however early, late or often they come", async () => {
  const world = await startWorld({ at: '2027-03-10T00:20:00Z' });
  const { discord, server, clock } = world;
  discord.addMember(server, discord.addUser('Dr.Otter'));
  const post = recapPoster(world);
  post(7, '👑 1/6: @Dr\\.Otter');
  clock.advance(DAY);
  post(8, '👑 2/6: @Dr\\.Otter');
  clock.advance(DAY - HOUR);
  post(9, '👑 3/6: @Dr\\.Otter');
  clock.advance(2 * DAY + 2 * HOUR);
  post(10, '👑 4/6: @Dr\\.Otter');
  post(11, '👑 5/6: @Dr\\.Otter');
  clock.advance(DAY);
  post(11, '👑 5/6: @Dr\\.Otter');
  await settled(world);
  expect(await storedResults(world)).toEqual(
    [1, 2, 3, 4, 5].map((day) => `Dr.Otter wordle ${2088 + day} ${day}`),
  );
});

test('an import keeps the result of someone whom a recap named and who has since left', async () => {
  const world = await startWorld();
  const { discord, server, channel, people, boss } = world;
  activityIn(world).say(activityRecap(3, '👑 2/6: @Bob'));
  await expectResults(world, ['Bob wordle 2089 2']);
  discord.removeMember(server, people.bob);
  await boss.command('import');
  await discord.waitFor(() => discord.messages(channel).some((m) => /finished/.test(m.content)));
  expect(await storedResults(world)).toEqual(['Bob wordle 2089 2']);
});

test('after opting out, an edit keeps the recorded result and adds none', async () => {
  const world = await startWorld();
  const { ann } = world;
  const pasted = ann.say(paste(N, 4));
  await expectResults(world, ['Ann wordle 2090 4']);
  await optOut(ann);
  ann.edit(pasted, `phew ${paste(N, 4)}\n${paste(N, 3, 'Woordle')}`);
  await settled(world);
  expect(await storedResults(world)).toEqual(['Ann wordle 2090 4']);
  ann.edit(pasted, 'never mind');
  await expectResults(world, []);
});

test('sharing what was pasted adds no claim, so deleting the paste withdraws it', async () => {
  const world = await startWorld();
  const pasted = world.ann.say(paste(N, 4));
  await expectTicks(world, [pasted], [1]);
  await publicMessage(world.ann.command('wordle share', { result: paste(N, 4) }));
  world.ann.delete(pasted);
  await expectResults(world, []);
});

test("a paste in a DM counts in the player's own statistics and in no server", async () => {
  const world = await startWorld();
  const { discord, people, ann } = world;
  const alone = discord.as(people.ann, discord.dm(people.ann));
  const pasted = alone.say(paste(N, 4));
  await expectTicks(world, [pasted], [1]);
  expect(await storedResults(world)).toEqual([]);
  for (const seat of [alone, ann]) {
    const { message } = await seat.command('wordle stats');
    expect(message.attachments[0].alt).toContain('Wordle');
  }
  alone.delete(pasted);
  await expect
    .poll(() => loadHistory(world.db(), { userId: people.ann.id }, BUILT_IN.get('wordle')))
    .toEqual([]);
});

test('with a forum as the results channel its posts count, and no other channel', async () => {
  const world = await startWorld();
  const { discord, server, people } = world;
  const forum = discord.addChannel(server, 'dailies', { kind: 'forum' });
  await changeServer(world.db(), server.id, { trackingChannelId: forum.id });
  world.ann.say(paste(N, 1));
  discord.as(people.bob, discord.addThread(forum, 'Wednesday')).say(paste(N, 2));
  await expectResults(world, ['Bob wordle 2090 2']);
  await world.restart(() => {
    discord.as(people.ann, discord.addThread(forum, 'Also Wednesday')).say(paste(N, 5));
  });
  await expectResults(world, ['Ann wordle 2090 5', 'Bob wordle 2090 2']);
});

test('a tick that could not be given comes after a restart', async () => {
  const world = await startWorld();
  const { discord, ann } = world;
  discord.injectFaults(({ method }) => (method === 'PUT' ? { status: 500 } : undefined));
  const pasted = ann.say(paste(N, 3));
  await world.logged('A job failed');
  await world.restart(() => discord.injectFaults());
  await expectTicks(world, [pasted], [1]);
});

test('a tick that failed while the clock was hours ahead comes when the clock is set back', async () => {
  const world = await startWorld();
  const { discord, ann, clock } = world;
  clock.step(5 * HOUR);
  discord.injectFaults(({ method }) => (method === 'PUT' ? { status: 500 } : undefined));
  const pasted = ann.say(paste(N, 3));
  const marks = () => world.db().selectFrom('resultMarks').select('subject');
  await expect.poll(() => marks().where('failed', '=', 1).execute()).toHaveLength(1);
  clock.step(-5 * HOUR);
  discord.injectFaults();
  await expectTicks(world, [pasted], [1]);
});

test('a member who has blocked the bot holds up no tick, and a missing permission only delays one', async () => {
  const world = await startWorld();
  const { discord, channel, ann, bob, mod, people } = world;
  people.ann.blocksBot = true;
  await expectTicks(world, [ann.say(paste(N, 3)), bob.say(paste(N, 4))], [0, 1]);
  await expect
    .poll(() => world.db().selectFrom('resultMarks').select('subject').execute())
    .toEqual([]);

  discord.denyBot(channel, ['AddReactions']);
  const late = mod.say(paste(N, 5));
  await world.logged('needs AddReactions');
  discord.denyBot(channel, []);
  await expectTicks(world, [late], [1]);
});

test('a result that is edited into an old message is marked as changed, and a quick fix is not', async () => {
  const world = await startWorld();
  const { ann, bob, mod, clock } = world;
  const [old, slip, unseen] = [ann, bob, mod].map((seat) => seat.say('hello'));
  bob.edit(slip, paste(N, 3));
  await expectResults(world, ['Bob wordle 2090 3']);
  clock.advance(5 * DAY);
  ann.edit(old, paste(N, 1));
  await world.restart(() => mod.edit(unseen, paste(N, 2)));
  await expect
    .poll(() => resultsOfDay(world.db(), world.server.id, TODAY))
    .toMatchObject([{ changed: true }, { changed: true }, { score: 3, changed: false }]);
});

test("the Activity's recap finds a known member by display name, unless another has it too", async () => {
  const world = await startWorld();
  const { discord, server, channel } = world;
  for (const [name, username] of [
    ['Zoë', 'z1'],
    ['Kim', 'k1'],
  ]) {
    discord.as(discord.addUser(name, { username }), channel).say(paste(N, 3));
  }
  discord.addMember(server, discord.addUser('Other'), { nick: 'Kim' });
  await expectResults(world, ['Kim wordle 2090 3', 'Zoë wordle 2090 3']);
  activityIn(world).say(activityRecap(1, '👑 2/6: @Zoë\n4/6: @Kim'));
  await expectResults(world, ['Kim wordle 2090 3', 'Zoë wordle 2089 2', 'Zoë wordle 2090 3']);
});

test('a claim whose message has no row still follows that message', async () => {
  const world = await startWorld();
  const { ann, bob, mod } = world;
  const pastes = [ann, bob, mod].map((seat) => seat.say(paste(N, 3)));
  await expectTicks(world, pastes, [1, 1, 1]);
  await world.db().deleteFrom('resultMessages').execute();
  ann.delete(pastes[0]);
  bob.edit(pastes[1], 'never mind');
  mod.edit(pastes[2], paste(N, 5));
  await expectResults(world, ['Mod wordle 2090 5']);
  await expectTicks(world, pastes.slice(1), [0, 1]);
});
