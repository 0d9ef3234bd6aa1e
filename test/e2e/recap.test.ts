import { EventEmitter, once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { DAY, MINUTE } from '../../src/core/calendar.ts';
import { Responder } from '../../src/discord/responder.ts';
import { fixAnswer } from '../support/daily.ts';
import { guessByForm, playDaily } from '../support/games.ts';
import { labelsOf, pictured, privateText, publicMessage, textOf } from '../support/messages.ts';
import { isHistoryRead, loseAnswersToPosts } from '../support/requests.ts';
import { paste, settled, storedResults } from '../support/results.ts';
import { startWorld } from '../support/world.ts';

const recaps = (world) => pictured(world, 'recap');
const schedule = (world) => world.db().selectFrom('recaps').selectAll().executeTakeFirstOrThrow();

/** Waits for the schedule to show the next recap, and for whatever it has opened to be up. */
async function reach(world, moment, nextDue) {
  world.clock.set(moment);
  await expect.poll(async () => (await schedule(world)).dueAt).toBe(Date.parse(nextDue));
  const outdated = world
    .db()
    .selectFrom('standingMessages')
    .select('id')
    .where('redrawAt', 'is not', null);
  await expect.poll(() => outdated.execute()).toEqual([]);
}

test('posts once a day at its hour, across a restart and a clock change, with the champions', async () => {
  const world = await startWorld({ at: '2027-10-30T12:00:00Z' });
  const { ann, bob, mod, boss, channel } = world;
  await boss.command('setup', {
    timezone: 'Europe/Amsterdam',
    'recap-channel': channel,
    'recap-hour': 2,
  });
  ann.say(paste(2324, 3));
  bob.say(paste(2324, 3));
  mod.say(paste(2324, 'X', 'Woordle'));
  await settled(world);
  await reach(world, '2027-10-30T23:00:00Z', '2027-10-31T00:00:00Z');
  expect(recaps(world)).toEqual([]);

  // Two o'clock comes twice that night.
  await reach(world, '2027-10-31T00:00:00Z', '2027-11-01T01:00:00Z');
  await world.restart();
  await boss.command('setup', { 'recap-hour': 2 });
  await reach(world, '2027-10-31T01:00:00Z', '2027-11-01T01:00:00Z');
  expect(recaps(world)).toHaveLength(1);
  const [first] = recaps(world);
  expect(first.embeds[0].description).toBe(
    "👑 Wordle 2,324: Ann and Bob with 3/6\nWoordle 2,324: nobody got it\n🔥 The group's streak: 1 day.",
  );
  expect(first.attachments[0].alt).toContain(
    'Wordle 2,324: Ann 3/6, Bob 3/6. Woordle 2,324: Mod X/6.',
  );
  expect(first.pings).toEqual([]);

  bob.say(paste(2325, 5));
  await expect.poll(() => world.db().selectFrom('results').select('day').execute()).toHaveLength(4);
  await reach(world, '2027-11-01T01:00:00Z', '2027-11-02T01:00:00Z');
  expect(textOf(recaps(world)[1])).toMatch(
    /2 days.*Last week's Wordle champion: Bob with 6 points.*Last month's Wordle champion: Bob/s,
  );
  expect(
    recaps(world)[1]
      .attachments.map(({ alt }) => alt)
      .slice(1),
  ).toEqual([
    expect.stringMatching(
      /^Champions of the week, Wordle · 25\W+31 October. 1. Bob: 6 points. 2. Ann/,
    ),
    expect.stringMatching(/^Champions of the month, Wordle · October 2027. 1. Bob/),
  ]);
  expect(await privateText(ann.click(recaps(world)[1], 'Standings'))).toContain('Last week');

  await reach(world, '2027-11-02T01:00:00Z', '2027-11-03T01:00:00Z');
  expect(recaps(world)).toHaveLength(2);
});

test('waits while a crowd awaits its answers, and comes afterwards', async () => {
  const world = await startWorld({ acknowledgeWithinMs: MINUTE });
  const { ann, boss, channel } = world;
  await boss.command('setup', { 'recap-channel': channel, 'recap-hour': 9 });
  ann.say(paste(2090, 3));
  await settled(world);
  await reach(world, '2027-03-11T08:59:45Z', '2027-03-11T09:00:00Z');

  const answers = new EventEmitter().setMaxListeners(0);
  let owed = 0;
  const { respond } = Responder.prototype;
  vi.spyOn(Responder.prototype, 'respond').mockImplementation(function (answer) {
    owed += 1;
    return once(answers, 'go').then(() => respond.call(this, answer));
  });
  const crowd = Array.from({ length: 40 }, () => ann.command('help'));
  await expect.poll(() => owed).toBe(crowd.length);
  world.clock.set('2027-03-11T09:00:00Z');
  await world.ticksPass();
  expect(recaps(world)).toEqual([]);

  answers.emit('go');
  await Promise.all(crowd);
  await expect.poll(() => recaps(world)).toHaveLength(1);
});

test('a recap that was posted but never confirmed is not posted again', async () => {
  const world = await startWorld();
  const { ann, boss, discord, channel, clock } = world;
  ann.say(paste(2089, 3));
  await settled(world);
  loseAnswersToPosts(discord);
  await boss.command('setup', { 'recap-channel': channel, 'recap-hour': 9 });
  await world.logged('A job failed');

  await world.restart(() => {
    discord.injectFaults();
    for (let line = 0; line < 150; line++) ann.say(`line ${line}`);
    clock.advance(60 * MINUTE);
  });
  const rows = () =>
    world.db().selectFrom('standingMessages').select(['messageId', 'redrawAt']).execute();
  await expect.poll(rows).toEqual([{ messageId: recaps(world)[0].id, redrawAt: null }]);
  expect(recaps(world)).toHaveLength(1);
});

test('a recap that Discord refuses is posted once the permission is back', async () => {
  const world = await startWorld({ at: '2027-03-10T08:00:00Z' });
  const { ann, boss, discord, channel, clock } = world;
  ann.say(paste(2089, 3));
  await boss.command('setup', { 'recap-channel': channel });
  await settled(world);
  discord.denyBot(channel, ['SendMessages']);
  clock.set('2027-03-10T09:00:00Z');
  await world.logged('Could not post a recap');
  discord.denyBot(channel, []);
  clock.advance(11 * MINUTE);
  await expect.poll(() => recaps(world)).toHaveLength(1);
});

test('the recap is turned off when its channel is deleted', async () => {
  const world = await startWorld({ at: '2027-03-10T08:00:00Z' });
  const { ann, boss, discord, server, clock } = world;
  const news = discord.addChannel(server, 'news');
  ann.say(paste(2089, 3));
  await boss.command('setup', { 'recap-channel': news });
  await settled(world);
  discord.deleteChannel(news);
  clock.set('2027-03-10T09:00:00Z');
  await expect.poll(() => schedule(world)).toMatchObject({ channelId: null, dueAt: null });
});

/** A server whose recap comes at nine, UTC, on the evening before one. Wordle 2090 is 10 March. */
async function withRecap(at = '2027-03-10T20:00:00Z') {
  const world = await startWorld({ at });
  await world.boss.command('setup', { 'recap-channel': world.channel });
  await expect.poll(async () => (await schedule(world)).dueAt).toBeGreaterThan(world.clock.now());
  return world;
}

async function record(world, ...pastes) {
  for (const [seat, text] of pastes) seat.say(text);
  await expect.poll(() => storedResults(world)).toHaveLength(pastes.length);
}

async function firstRecap(world) {
  await expect.poll(() => recaps(world)).toHaveLength(1);
  return recaps(world)[0];
}

test('tells the word behind a spoiler, and only once every time zone has left its day', async () => {
  const world = await withRecap();
  await fixAnswer(world, 'en', 'CYNIC');
  await playDaily(world, world.ann, 2);
  world.clock.set('2027-03-11T11:58:00Z');
  const early = await firstRecap(world);
  expect(textOf(early)).toContain(`appears here <t:${Date.parse('2027-03-11T12:00Z') / 1000}:R>`);
  await world.ticksPass();
  expect(JSON.stringify(recaps(world).map(textOf))).not.toMatch(/cynic/i);

  await world.restart(() => world.clock.set('2027-03-11T12:00:00Z'));
  await expect
    .poll(() => recaps(world).map(textOf))
    .toEqual([expect.stringContaining('434 was ||CYNIC||')]);
  expect(recaps(world)[0].id).toBe(early.id);
  expect(textOf(recaps(world)[0]).match(/cynic/gi)).toHaveLength(1);
});

test('its buttons lead to the standings, and through a game to a result that the group sees', async () => {
  const world = await withRecap();
  const { ann, bob, clock } = world;
  await record(world, [ann, paste(2090, 3)]);
  clock.set('2027-03-11T09:00:00Z');
  await fixAnswer(world, 'en', 'CYNIC');
  const recap = await firstRecap(world);
  expect(labelsOf(recap)).toEqual(["Play today's word", 'Games', 'Standings', 'Remind me']);
  expect(await privateText(bob.click(recap, 'Standings'))).toContain('1. Ann');

  const { message: board } = await bob.click(recap, "Play today's word");
  const { message: won } = await guessByForm(bob, board, 'cynic');
  expect(textOf(await publicMessage(bob.click(won, 'Share')))).toMatch(/Bob.*1\/6/);
});

test('follows a late result and marks a changed score, but stays away once deleted', async () => {
  const world = await withRecap();
  const { ann, bob, mod, clock, discord } = world;
  const pasted = ann.say(paste(2090, 5));
  await settled(world);
  clock.set('2027-03-11T09:00:00Z');
  const recap = await firstRecap(world);
  bob.say(paste(2090, 4));
  await expect.poll(() => textOf(discord.latest(recap))).toContain('2,090: Bob with 4/6');
  ann.edit(pasted, paste(2090, 2));
  await expect
    .poll(() => textOf(discord.latest(recap)))
    .toMatch(/Ann ✏️ with 2.*Ann 2\/6 \(changed\)/s);

  discord.deleteMessages(world.channel, [recap]);
  mod.say(paste(2090, 1));
  await world.ticksPass();
  expect(recaps(world)).toEqual([]);
});

test('a crowd gets its distribution, and every game its line', async () => {
  const world = await withRecap();
  const { ann, discord, channel, clock } = world;
  const crowd = Array.from({ length: 24 }, (_, index) => [
    discord.as(discord.addUser(`Player ${index}`), channel),
    paste(2090, index === 0 ? 2 : 4),
  ]);
  await record(world, ...crowd, [ann, 'Queens #1044 | 0:47']);
  clock.set('2027-03-11T09:00:00Z');
  expect(textOf(await firstRecap(world))).toMatch(
    /Player 0 with 2\/6\n👑 Queens 1,044: Ann with 0:47.*\(0 × 1, 1 × 2, 0 × 3, 23 × 4,/s,
  );
});

test('waits for what was pasted while the bot was down', async () => {
  const world = await withRecap();
  const { ann, bob, clock, discord } = world;
  await record(world, [ann, paste(2090, 5)]);
  await world.restart(() => {
    bob.say(paste(2090, 2));
    clock.set('2027-03-11T10:00:00Z');
    discord.injectFaults((request) => (isHistoryRead(request) ? { stallMs: 2500 } : undefined));
  });
  await firstRecap(world);
  const posted = discord.requests.find(({ files }) => files[0]?.name.startsWith('recap'));
  expect(posted.body.embeds[0].description).toContain('Bob with 2/6');
});

test.each([
  ['2027-03-30T09:00:00Z', [/Last week's Wordle champion: Ann/]],
  [
    '2027-04-07T09:00:00Z',
    [/week \(Wordle · 22.*28 March\): Ann/, /Last month's Wordle champion: Ann/],
  ],
])('an outage until %s swallows no champion', async (back, champions) => {
  const world = await withRecap('2027-03-27T20:00:00Z');
  await record(world, [world.ann, paste(2107, 3)]);
  await world.restart(() => world.clock.set(back));
  const { embeds } = await firstRecap(world);
  expect(embeds.map(({ description }) => description)).toEqual(
    champions.map((line) => expect.stringMatching(line)),
  );
  world.clock.advance(DAY);
  await world.ticksPass();
  expect(recaps(world)).toHaveLength(1);
});

test('a recap that only an import makes possible still comes', async () => {
  const world = await withRecap();
  world.ann.say(paste(2089, 3), { at: world.clock.now() - DAY });
  await world.boss.command('import');
  expect(textOf(await firstRecap(world))).toContain('Wordle 2,089: Ann with 3/6');
});

test("one server's rate limit holds up no other's recap, and a hidden channel is left alone", async () => {
  const world = await withRecap();
  const { ann, clock, discord, people } = world;
  const [hidden, healthy] = ['Hidden', 'Healthy'].map((name) => {
    const server = discord.addServer(name);
    discord.addMember(server, people.boss, { role: 'manager' });
    return discord.addChannel(server, 'general');
  });
  await record(world, [ann, paste(2090, 3)]);
  for (const channel of [hidden, healthy]) {
    const boss = discord.as(people.boss, channel);
    await boss.command('setup', { 'recap-channel': channel, 'recap-hour': 10 });
    const pasted = boss.say(paste(2090, 3));
    await discord.waitFor(() => discord.latest(pasted).reactions.length > 0);
  }
  await world.ticksPass();
  const stopFailing = discord.failChannel(world.channel, { status: 429, forMs: DAY });
  discord.denyBot(hidden, ['ViewChannel']);
  discord.requests.length = 0;
  clock.set('2027-03-11T09:00:00Z');
  await expect.poll(() => discord.mostRefusedInTenMinutes).toBeGreaterThan(0);

  clock.set('2027-03-11T10:00:00Z');
  await firstRecap({ discord, channel: healthy });
  expect(recaps(world)).toEqual([]);
  expect(discord.requests.filter(({ params }) => params.channel_id === hidden.id)).toEqual([]);
  stopFailing();
});

test('a clock that steps forty days ahead and back posts nothing early, and stops nothing', async () => {
  const world = await withRecap();
  const { ann, clock } = world;
  await record(world, [ann, paste(2090, 3)]);
  clock.step(40 * DAY);
  await world.ticksPass();
  clock.step(-40 * DAY);
  expect(recaps(world)).toEqual([]);
  clock.set('2027-03-11T09:00:00Z');
  expect((await firstRecap(world)).embeds).toHaveLength(1);
});

test('a schedule that a wrong clock left in the future is corrected', async () => {
  const world = await withRecap();
  const { ann, clock } = world;
  await record(world, [ann, paste(2090, 3)]);
  const dueAt = clock.now() + 40 * DAY;
  const day = Math.floor(dueAt / DAY);
  const ahead = { dueAt, lastDay: day, championsFrom: day };
  await world.db().updateTable('recaps').set(ahead).execute();
  clock.set('2027-03-11T09:00:00Z');
  await firstRecap(world);
  await expect
    .poll(() => schedule(world))
    .toMatchObject({ lastDay: Date.parse('2027-03-10') / DAY });
});

test('a result that arrives while the recap is being sent is added to it', async () => {
  const world = await withRecap();
  const { ann, bob, clock, discord } = world;
  await record(world, [ann, paste(2090, 5)]);
  discord.injectFaults(async ({ files }) => {
    if (!files[0]?.name.startsWith('recap')) return;
    discord.injectFaults();
    bob.say(paste(2090, 2));
    await world.ticksPass();
  });
  clock.set('2027-03-11T12:00:00Z');
  await expect.poll(() => recaps(world).map(textOf).join()).toContain('Bob with 2/6');
});
