import { expect, test } from 'vitest';
import { playDaily } from '../support/games.ts';
import { textOf } from '../support/messages.ts';
import { isHistoryRead } from '../support/requests.ts';
import { activityIn, paste, settled, storedResults } from '../support/results.ts';
import { startWorld } from '../support/world.ts';

const TODAY = 2090;
const ZIP = 'Zip #723 | 0:21 🏁\nlnkd.in/zip.';

async function startWithCards(options) {
  const world = await startWorld(options);
  await world.boss.command('setup', { cards: true });
  return world;
}

const cardsOf = ({ discord, channel }, pasted, where = channel) =>
  discord.messages(where).filter(({ replyToId }) => replyToId === pasted.id);

/** The paste's only card, once it shows `text`. */
async function cardShowing(world, pasted, text, where) {
  await expect
    .poll(() => cardsOf(world, pasted, where).map(textOf))
    .toEqual([expect.stringContaining(text)]);
  return cardsOf(world, pasted, where)[0];
}

const expectNoCard = (world, pasted) => expect.poll(() => cardsOf(world, pasted)).toEqual([]);

/** Waits until no card is still to be sent, changed or removed. */
async function quiet(world) {
  await settled(world);
  const db = world.db();
  const waiting = async () => [
    ...(await db.selectFrom('resultMarks').select('subject').execute()),
    ...(await db
      .selectFrom('standingMessages')
      .select('id')
      .where('redrawAt', 'is not', null)
      .execute()),
  ];
  await expect.poll(waiting).toEqual([]);
}

test('a card shows all the results of its paste, and follows its edits and deletion', async () => {
  const world = await startWithCards();
  const { ann } = world;
  const pasted = ann.say(`${paste(TODAY, 4)}\n${ZIP}`);
  const card = await cardShowing(world, pasted, 'Ann: Wordle 2,090, 4/6');
  expect(textOf(card)).toContain('Zip 723, 0:21');
  expect(card.pings).toEqual([]);

  ann.edit(pasted, paste(TODAY, 3));
  const edited = await cardShowing(world, pasted, '3/6');
  expect(edited.id).toBe(card.id);
  expect(textOf(edited)).toContain('3/6. Changed.');
  expect(textOf(edited)).not.toContain('Zip');

  ann.edit(pasted, 'never mind');
  await expectNoCard(world, pasted);
  ann.edit(pasted, ZIP);
  await cardShowing(world, pasted, 'Zip');
  ann.delete(pasted);
  await expectNoCard(world, pasted);
  await quiet(world);
  expect(await world.db().selectFrom('standingMessages').selectAll().execute()).toEqual([]);
});

test('the cards of Draw as grid follow their paste too, also across a restart', async () => {
  const world = await startWorld();
  const { ann, bob, boss, discord } = world;
  await boss.command('settings', { colours: 'shapes' });
  const pasted = ann.say(paste(TODAY, 4));
  await expect.poll(() => storedResults(world)).toHaveLength(1);
  const drawn = [];
  for (const seat of [bob, boss]) drawn.push((await seat.menu(pasted, 'Draw as grid')).message);
  const shown = () => drawn.map((card) => textOf(discord.latest(card)));

  ann.edit(pasted, paste(TODAY, 3));
  const changed = expect.stringContaining('Ann: Wordle 2,090, 3/6. Changed.');
  await expect.poll(shown).toEqual([changed, changed]);
  // The legend shows that the second card has kept the colours of whoever asked for it.
  expect(drawn.map((card) => discord.latest(card).content !== '')).toEqual([false, true]);
  await world.restart(() => ann.delete(pasted));
  await expect.poll(shown).toEqual(['', '']);
});

test('an edit that changes no result redraws nothing, and a deleted card stays away', async () => {
  const world = await startWithCards();
  const { ann, discord, channel } = world;
  const pasted = ann.say(paste(TODAY, 4));
  const card = await cardShowing(world, pasted, '4/6');
  ann.edit(pasted, `${paste(TODAY, 4)}\nphew`);
  ann.say(paste(TODAY, 5));
  await quiet(world);
  expect(discord.latest(card).attachments).toEqual(card.attachments);

  discord.deleteMessages(channel, [card]);
  ann.edit(pasted, paste(TODAY, 2));
  await quiet(world);
  expect(cardsOf(world, pasted)).toEqual([]);
});

test('cards follow what happened while the bot was down, also once they are turned off', async () => {
  const world = await startWithCards();
  const { ann, bob, boss } = world;
  const [edited, deleted] = [ann.say(paste(TODAY, 4)), bob.say(ZIP)];
  await cardShowing(world, edited, '4/6');
  await cardShowing(world, deleted, 'Zip');
  await boss.command('setup', { cards: false });
  await world.restart(() => {
    ann.edit(edited, paste(TODAY, 5));
    bob.delete(deleted);
  });
  await cardShowing(world, edited, '5/6');
  await expectNoCard(world, deleted);
});

test('a channel that is stalled holds up no other, and gets its card after a restart', async () => {
  const world = await startWithCards({ allowErrors: true });
  const { ann, discord, server, people } = world;
  const stalled = discord.addChannel(server, 'stalled');
  const recover = discord.failChannel(stalled, { status: 429, retryAfterMs: 4000 });
  const waiting = discord.as(people.bob, stalled).say(ZIP);
  await expect.poll(() => discord.requests.map(({ status }) => status)).toContain(429);

  await cardShowing(world, ann.say(paste(TODAY, 4)), '4/6');
  expect(cardsOf(world, waiting, stalled)).toEqual([]);
  await world.restart(recover);
  await cardShowing(world, waiting, 'Bob: Zip', stalled);
});

test('a card that was posted just before a crash is found again, not doubled', async () => {
  const world = await startWithCards();
  await world.boss.command('setup', { colours: 'shapes' });
  const pasted = world.ann.say(paste(TODAY, 4));
  expect((await cardShowing(world, pasted, '4/6')).content).not.toBe('');
  await quiet(world);
  // Long enough for Discord to have forgotten the first post's nonce.
  world.clock.advance(30 * 60_000);
  const unconfirmed = { messageId: null, posting: 1, redrawAt: world.clock.now() };
  await world.db().updateTable('standingMessages').set(unconfirmed).execute();
  await quiet(world);
  expect(cardsOf(world, pasted)).toHaveLength(1);
  world.ann.delete(pasted);
  await expectNoCard(world, pasted);
});

test("a paste of the bot's own game gets the card of the game as it was played", async () => {
  const world = await startWithCards();
  await playDaily(world, world.ann, 3);
  await cardShowing(world, world.ann.say(paste(434, 1, 'Wordhall English')), '434, 3/6');
});

test("only a player's own new paste gets a card, and only where the bot may reply", async () => {
  const world = await startWithCards();
  const { ann, bob, discord, server, people } = world;
  const closed = discord.addChannel(server, 'closed');
  discord.denyBot(closed, ['AttachFiles']);
  const activity = activityIn(world);
  const messages = [
    activity.say(`Nobody got yesterday's Wordle... but today is a new day <@${people.ann.id}> 🌞`),
    (await ann.command('wordle share', { result: 'Wordle 2090 3/6' })).message,
    bob.say(paste(1000, 2)),
  ];
  discord.as(people.bob, closed).say(ZIP);
  await expect.poll(() => storedResults(world)).toHaveLength(3);
  await quiet(world);
  expect(messages.flatMap((message) => cardsOf(world, message))).toEqual([]);
  expect(discord.messages(closed)).toHaveLength(1);
  expect(discord.refused.filter(({ status }) => status === 403)).toEqual([]);
});

test("a repeated paste gets no second card, and a friend's equal result gets its own", async () => {
  const { ann, bob, boss, discord, channel } = await startWorld();
  await boss.command('setup', { cards: true });
  const answered = () => discord.messages(channel).flatMap(({ replyToId }) => replyToId ?? []);
  const first = ann.say(paste(2090, 3));
  await discord.waitFor(() => answered().length === 1);
  const again = ann.say(paste(2090, 3));
  await discord.waitFor(() => discord.latest(again).reactions.length > 0);
  const equal = bob.say(paste(2090, 3));
  await discord.waitFor(() => answered().includes(equal.id));
  expect(answered()).toEqual([first.id, equal.id]);
});

test('a paste that a catch-up reads just before its event is handled gets its card', async () => {
  const world = await startWorld();
  const { ann, boss, discord, channel } = world;
  let pasted;
  discord.injectFaults((request) => {
    if (isHistoryRead(request)) pasted ??= ann.say(ZIP);
  });
  await boss.command('setup', { cards: true, 'results-channel': channel });
  await cardShowing(world, await discord.waitFor(() => pasted), 'Zip');
});
