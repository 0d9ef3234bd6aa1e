import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/core/calendar.ts';
import { FLOOD_LIMIT } from '../../src/discord/flood-guard.ts';
import { roundIn, wrongWords } from '../support/games.ts';
import { privateText, textOf } from '../support/messages.ts';
import { isPost, loseAnswersToPosts } from '../support/requests.ts';
import { startWorld } from '../support/world.ts';

const IDLE_MS = 30 * MINUTE;
const savedRound = (world) => world.db().selectFrom('rounds').selectAll().executeTakeFirst();
const requestsIn = ({ discord }, { id }) =>
  discord.requests.filter(({ params }) => Object.values(params).includes(id));
const postsIn = (world, channel) =>
  requestsIn(world, channel).filter(({ method }) => method === 'POST');
const boardsIn = ({ discord }, channel) =>
  discord.messages(channel).filter(({ embeds }) => embeds.length > 0);

async function startRound(world, channel = world.channel) {
  const seat = world.discord.as(world.people.ann, channel);
  await seat.command('wordle together');
  const round = await roundIn(world, channel);
  const words = wrongWords(round.word, 5);
  return {
    ...round,
    bury() {
      for (let line = 0; line < 8; line++) seat.say('just chatting');
    },
    async move() {
      const word = words.pop();
      await seat.command('wordle guess', { word });
      return word;
    },
  };
}

test('a buried board is posted anew before the old one goes, and an old one is only edited', async () => {
  const world = await startWorld();
  const round = await startRound(world);
  const first = await round.board();
  for (let step = 0; step < 3; step++) {
    world.clock.advance(25 * MINUTE);
    expect((await round.board(await round.move())).id).toBe(first.id);
  }

  round.bury();
  const moved = await round.board(await round.move());
  expect(boardsIn(world, world.channel)).toEqual([moved]);
  const methods = requestsIn(world, world.channel).map(({ method }) => method);
  expect(methods.slice(-2)).toEqual(['POST', 'DELETE']);
});

test('a locked thread keeps its board, and takes no new round', async () => {
  const world = await startWorld();
  const { discord, people } = world;
  const thread = discord.addThread(world.channel, 'game');
  const round = await startRound(world, thread);
  const board = await round.board();
  round.bury();
  discord.setLocked(thread, true);
  expect(await privateText(discord.as(people.mod, thread).command('wordle challenge'))).toContain(
    'locked',
  );
  world.clock.advance(IDLE_MS);
  await world.logged('A job failed');
  expect(boardsIn(world, thread)).toEqual([board]);

  discord.setLocked(thread, false);
  expect(await round.board('Nobody guessed')).toEqual(boardsIn(world, thread)[0]);
});

test('a post whose answer was lost leaves one board, also after its nonce is forgotten', async () => {
  const world = await startWorld();
  const round = await startRound(world);
  round.bury();
  loseAnswersToPosts(world.discord);
  const word = await round.move();
  await world.logged('A job failed');
  expect(boardsIn(world, world.channel)).toHaveLength(2);

  await world.restart(() => {
    world.discord.injectFaults();
    world.clock.advance(HOUR);
  });
  const board = await round.board(word);
  expect(boardsIn(world, world.channel)).toEqual([board]);
});

test('a board whose first post was lost and then deleted is posted under another nonce', async () => {
  const world = await startWorld();
  const { discord, channel } = world;
  const stopDeleting = discord.deleteBotPosts(channel, 0);
  discord.injectFaults((request) => {
    if (!isPost(request)) return undefined;
    discord.injectFaults(() =>
      sleep(100)
        .then(stopDeleting)
        .then(() => undefined),
    );
    return { status: 500, afterEffect: true };
  });
  await startRound(world);
  expect(postsIn(world, channel).map(({ status }) => status)).toEqual([500, 404, 200]);
  expect(boardsIn(world, channel)).toHaveLength(1);
});

test('after three deletions a board stays away until a player moves', async () => {
  const world = await startWorld();
  const { discord, channel } = world;
  const round = await startRound(world);
  const stopDeleting = discord.deleteBotPosts(channel, 300);
  discord.deleteMessages(channel, [await round.board()]);
  await expect.poll(() => postsIn(world, channel)).toHaveLength(3);
  await expect.poll(() => boardsIn(world, channel)).toEqual([]);
  await world.ticksPass(6);
  expect(postsIn(world, channel)).toHaveLength(3);

  stopDeleting();
  await round.board(await round.move());
});

test('a channel that refuses everything is asked rarely, however many boards it has', async () => {
  const world = await startWorld();
  const { discord, channel, ann, clock } = world;
  for (let open = 0; open < 10; open++) {
    await ann.submit(await ann.command('wordle challenge'), { word: 'apple' });
  }
  await expect.poll(() => boardsIn(world, channel)).toHaveLength(10);
  await world.ticksPass(1);
  const mend = discord.failChannel(channel, { status: 403 });
  clock.advance(DAY);
  await world.ticksPass(5);
  expect(discord.mostRefusedInTenMinutes).toBeGreaterThan(0);
  expect(discord.mostRefusedInTenMinutes).toBeLessThan(6);

  mend();
  clock.advance(5 * MINUTE);
  const closed = () =>
    boardsIn(world, channel).filter((board) => textOf(board).includes('has closed'));
  await expect.poll(closed).toHaveLength(10);
});

test('a hidden channel is left alone, and catches up when it shows again', async () => {
  const world = await startWorld();
  const { discord, channel } = world;
  const round = await startRound(world);
  discord.denyBot(channel, ['ViewChannel']);
  await world.ticksPass(1);
  const before = requestsIn(world, channel).length;
  world.clock.advance(IDLE_MS);
  await world.logged('hidden from the bot');
  expect(requestsIn(world, channel)).toHaveLength(before);

  discord.denyBot(channel, []);
  await round.board('Nobody guessed');
});

test("a voice channel's chat needs Connect to be read", async () => {
  const { discord, server, boss } = await startWorld();
  const voice = discord.addChannel(server, 'lounge', { kind: 'voice' });
  discord.denyBot(voice, ['Connect']);
  expect(await privateText(discord.as(boss.user, voice).command('import'))).toContain('Connect');
});

test('a server with only the commands is told how to add the bot', async () => {
  const { discord, people } = await startWorld();
  const server = discord.addServer('Half installed', { bot: false, commands: true });
  const seat = discord.as(people.ann, discord.addChannel(server, 'general'));
  expect(await privateText(seat.command('wordle together'))).toContain('scope=bot');
});

test('time in which the bot was down is not idle time', async () => {
  const world = await startWorld();
  const round = await startRound(world);
  world.clock.advance(20 * MINUTE);
  await world.ticksPass();
  await world.restart(() => world.clock.advance(3 * DAY));
  await world.ticksPass();
  const { deadline } = await savedRound(world);
  expect((deadline - world.clock.now()) / MINUTE).toBeCloseTo(10, 0);
  await round.board(`<t:${Math.floor(deadline / 1000)}:R>`);

  world.clock.advance(11 * MINUTE);
  await round.board('Nobody guessed');
});

test.each([
  ['forty days ahead and back', [40 * DAY, -40 * DAY]],
  ['an hour back', [-HOUR]],
])('a clock that steps %s neither ends a round nor prolongs it', async (_, steps) => {
  const world = await startWorld();
  const round = await startRound(world);
  for (const step of steps) {
    await world.ticksPass(1);
    world.clock.step(step);
  }
  await world.ticksPass();
  world.clock.advance(IDLE_MS - MINUTE);
  await world.ticksPass();
  expect(await savedRound(world)).toMatchObject({ ending: null });
  world.clock.advance(MINUTE);
  await round.board('Nobody guessed');
});

test.each([40 * DAY, -HOUR])(
  'a move while the clock is briefly off by %i ms gets the usual time',
  async (step) => {
    const world = await startWorld();
    const round = await startRound(world);
    await world.ticksPass(1);
    world.clock.step(step);
    await round.move();
    world.clock.step(-step);
    await world.ticksPass();
    const { deadline } = await savedRound(world);
    expect((deadline - world.clock.now()) / MINUTE).toBeCloseTo(IDLE_MS / MINUTE, 0);
  },
);

test("a clock that steps back does not hold the flood guard's window open", async () => {
  const { ann, clock } = await startWorld();
  await Promise.all(Array.from({ length: FLOOD_LIMIT.uses }, () => ann.command('privacy')));
  clock.step(-HOUR);
  expect(await privateText(ann.command('privacy'))).toContain('a lot at once');
  clock.advance(FLOOD_LIMIT.seconds * 1000);
  expect(await privateText(ann.command('privacy'))).not.toContain('a lot at once');
});

test("a board that waits for Discord's global limit is drawn in its turn, with every move", async () => {
  const world = await startWorld({ variables: { REQUESTS_PER_SECOND: '2' } });
  const { discord, server } = world;
  const rounds = [];
  for (let index = 0; index < 12; index++) {
    const channel = discord.addChannel(server, `room-${index}`);
    const seat = discord.as(discord.addUser(`Player${index}`), channel);
    await seat.command('wordle together');
    const round = await roundIn(world, channel);
    await round.board();
    rounds.push({ ...round, channel, seat, words: wrongWords(round.word, 2) });
  }
  // The first moves keep the bot's requests busy for six seconds.
  for (const turn of [0, 1]) {
    for (const { seat, words } of rounds) await seat.command('wordle guess', { word: words[turn] });
  }
  const last = rounds.at(-1);
  await last.board(last.words[1]);
  expect(requestsIn(world, last.channel).map(({ method }) => method)).toEqual(['POST', 'PATCH']);
});

test('guesses typed while the bot was down are played in order, once, and before newer ones', async () => {
  const world = await startWorld();
  const { ann, bob, discord } = world;
  await ann.command('hangman start');
  const round = await roundIn(world);
  const [early, first, second, newer] = [
    round.right[0],
    ...round.wrong.slice(0, 2),
    round.right[1],
  ];
  const heard = ann.say(early);
  await expect.poll(round.guesses).toEqual([early]);
  await round.board();

  const reactionsTo = ({ id }) => discord.requests.filter(({ params }) => params.message_id === id);
  await expect.poll(() => reactionsTo(heard)).toHaveLength(1);
  await world.restart(() => {
    bob.say(first);
    ann.say('is the bot down?');
    ann.say(second);
  });
  bob.say(newer);
  await expect.poll(round.guesses).toEqual([early, first, second, newer]);
  expect(reactionsTo(heard)).toHaveLength(1);
});

test('replies to a shared board while the bot was down take their rows in order', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  const round = await startRound(world);
  const replyTo = await round.board();
  const [first, aside, second] = wrongWords(round.word, 3);
  await world.restart(() => {
    ann.say(first, { replyTo });
    bob.say(aside);
    ann.say(second, { replyTo });
  });
  const latest = await round.board(second);
  await world.restart(() => bob.say(round.word, { replyTo: latest }));
  await expect.poll(round.guesses).toEqual([first, second, round.word]);
  // A guess that was offered again would have been answered with a refusal.
  expect(postsIn(world, world.channel).filter(({ body }) => body.message_reference)).toEqual([]);
});

test('a board deleted while the bot was down comes back, and an old guess is left', async () => {
  const world = await startWorld();
  const round = await startRound(world);
  const board = await round.board();
  await world.restart(() => {
    world.ann.say(round.word, { replyTo: board });
    world.discord.deleteMessages(world.channel, [board]);
    world.clock.advance(11 * MINUTE);
  });
  expect((await round.board()).id).not.toBe(board.id);
  expect(await round.guesses()).toEqual([]);
});

test('no round is started in a channel that is refusing the bot', async () => {
  const world = await startWorld();
  const { ann, discord } = world;
  discord.failChannel(world.channel, { status: 403 });
  await ann.command('wordle together');
  await world.logged('A job failed');
  expect(await privateText(ann.command('wordle race'))).toContain('I started nothing');
  expect(await world.db().selectFrom('rounds').select('kind').execute()).toEqual([
    { kind: 'together' },
  ]);
});
