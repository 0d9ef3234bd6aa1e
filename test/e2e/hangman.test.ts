import { expect, test } from 'vitest';
import { MINUTE } from '../../src/core/calendar.ts';
import { TURN_MS } from '../../src/core/hangman/turns.ts';
import { WORD_LANGUAGE } from '../../src/core/languages/index.ts';
import { Lexicon } from '../../src/words/lexicon.ts';
import { guessOnBoard, roundIn, watchForLeaks } from '../support/games.ts';
import { startKillableBot } from '../support/killable-bot.ts';
import {
  botMessages,
  buttonsOf,
  labelsOf,
  privateText,
  publicMessage,
  textOf,
} from '../support/messages.ts';
import { startDiscord, startWorld } from '../support/world.ts';

const { fold } = WORD_LANGUAGE.en;

async function startRound(options = {}, worldOptions = {}) {
  const world = await startWorld(worldOptions);
  const expectNoLeak = watchForLeaks(world);
  await world.ann.command('hangman start', options);
  return { ...world, expectNoLeak, round: await roundIn(world), world };
}

const wordsOf = async (list) =>
  (await new Lexicon().entries(list)).map(({ written }) => fold(written));

test('a channel wins by chat, form and command on one board, across a restart', async () => {
  const { ann, bob, round, restart, expectNoLeak, world } = await startRound();
  const first = await round.board('10/10');
  expect(await wordsOf({ language: 'en' })).toContain(round.word);
  expect(textOf(first)).toContain([...round.word].fill('_').join(' '));

  ann.say(round.wrong[0].toLowerCase());
  await guessOnBoard(bob, first, round.wrong[1]);
  await restart();
  const blanks = [...round.word].map((letter) => (letter === round.right[0] ? letter : '_'));
  const reply = await privateText(bob.command('hangman guess', { guess: round.right[0] }));
  expect(reply).toContain('is in the word');
  expect(reply).toContain(blanks.join(' '));
  const midway = await round.board('8/10');
  expect(midway.id).toBe(first.id);
  expect(textOf(midway)).toContain(
    `❌ **${round.wrong[0]}** Ann · ❌ **${round.wrong[1]}** Bob · ✅ **${round.right[0]}** Bob`,
  );
  expect(midway.attachments.map(({ alt }) => alt)).toEqual([
    `The word: ${blanks.join(' ')}. Chances left: 8/10. The gallows, with 2 of 10 pieces drawn. Misses: ${round.wrong[0]}, ${round.wrong[1]}.`,
  ]);
  expect(midway.embeds[0].description).not.toMatch(/Chances|Misses/);
  expectNoLeak(round.word);

  ann.say(`${round.word.toLowerCase()}!`);
  const last = await round.board('Ann solved it!');
  expect(fold(textOf(last))).toContain(`THE WORD WAS **${round.word}**.`);
  expect(fold(decodeURI(buttonsOf(last).at(-1).url))).toBe(
    `HTTPS://EN.WIKTIONARY.ORG/WIKI/${round.word}`,
  );
  expect(textOf(last)).toContain('Ann **4**');
  expect(last.pings).toEqual([]);

  await bob.click(last, 'Next round').acknowledged;
  expect((await roundIn(world)).word).not.toBe(round.word);
  await expect.poll(() => world.discord.latest(last).attachments).toEqual([]);
  expect(textOf(world.discord.latest(last))).toMatch(/^Ann solved it! .*\[Meaning\].*$/);
  expect(textOf(await publicMessage(ann.command('hangman leaderboard')))).toMatch(
    /1\. Ann: 4 points.* 1 crown/,
  );
});

test('ten simultaneous misses count once each, repeated events or not, and lose the round', async () => {
  const { discord, channel, round } = await startRound();
  discord.gateway.repeatWhen = () => true;
  const letters = round.wrong.slice(0, 10);
  for (const letter of letters) {
    discord.as(discord.addUser(`Player ${letter}`), channel).say(letter);
  }
  expect(fold(textOf(await round.board('Out of chances')))).toContain(`**${round.word}**`);
  expect(await round.guesses()).toEqual(letters);
});

test('chat, bots, repeats and other alphabets cost nothing and get no answer', async () => {
  const { ann, discord, channel, round, world } = await startRound();
  const board = await round.board();
  ann.say(round.wrong[0]);
  for (const text of [round.wrong[0], 'λ', 'zzzzz', 'what a day', ':)', '7']) ann.say(text);
  ann.say('no idea at all', { replyTo: board });
  discord.as(discord.addUser('Other bot', { bot: true }), channel).say(round.wrong[1]);
  for (const text of ['lol', 'nice', 'qqq']) ann.say(text, { replyTo: board });
  ann.say(round.wrong[2], { replyTo: ann.say('shall we eat?') });
  await ann.command('hangman guess', { guess: 'qqq' });
  await round.board('8/10');
  expect(await round.guesses()).toEqual([round.wrong[0], 'QQQ']);
  await expect.poll(() => botMessages(world)).toHaveLength(1);
  expect(await privateText(ann.command('hangman guess', { guess: 'qqq' }))).toContain(
    'already tried',
  );
  expect(await privateText(ann.command('hangman guess', { guess: 'q'.repeat(41) }))).toContain(
    'up to 40 letters',
  );
});

test('a buried board moves down, and a deleted one comes back', async () => {
  const { ann, discord, channel, round, world } = await startRound();
  const first = await round.board();
  for (let line = 0; line < 8; line++) ann.say(`line ${line}`);
  ann.say(round.wrong[0]);
  const moved = await round.board('9/10');
  expect(moved.id).not.toBe(first.id);
  expect(discord.messages(channel).at(-1).id).toBe(moved.id);

  discord.deleteMessages(channel, [moved]);
  expect((await round.board('9/10')).id).not.toBe(moved.id);
  expect(botMessages(world)).toHaveLength(1);

  for (const text of ['hm hm', 'so close', 'got it', round.word]) ann.say(text);
  expect((await round.board('solved it')).id).toBe(discord.messages(channel).at(-1).id);
});

test('a round ends after ten idle minutes, counted from the last guess', async () => {
  const { ann, clock, round, restart } = await startRound();
  clock.advance(9 * MINUTE);
  await ann.command('hangman guess', { guess: round.wrong[0] });
  await restart(() => clock.advance(9 * MINUTE));
  expect(await privateText(ann.command('hangman guess', { guess: round.wrong[1] }))).toContain(
    'is a miss',
  );
  clock.advance(10 * MINUTE);
  expect(labelsOf(await round.board('the round ended. The word was'))).toContain('Next round');
});

test('a channel has one round, which its starter or a moderator can stop', async () => {
  const { ann, bob, mod, round } = await startRound();
  expect(await privateText(bob.command('hangman start'))).toContain('already running');
  expect(await privateText(bob.command('hangman stop'))).toContain('Only the player who started');
  await mod.command('hangman stop');
  await round.board('Mod stopped the round. The word was');
  expect(await privateText(ann.command('hangman stop'))).toContain('No round');
  await bob.command('hangman start');
  expect(await privateText(bob.command('hangman stop'))).toContain('stopped.\nThe word was');
});

test('threads and DMs have rounds of their own', async () => {
  const { discord, channel, people, round: outer, world } = await startRound();
  for (const place of [discord.addThread(channel, 'side'), discord.dm(people.ann)]) {
    const seat = discord.as(people.ann, place);
    await seat.command('hangman start');
    const round = await roundIn(world, place);
    seat.say(round.word);
    await round.board('Ann solved it');
  }
  expect(await outer.guesses()).toEqual([]);
});

test('a missing permission is named before the round starts', async () => {
  const { ann, discord, channel, db } = await startWorld();
  discord.denyBot(channel, ['AttachFiles', 'EmbedLinks']);
  expect(await privateText(ann.command('hangman start'))).toContain('Embed Links and Attach Files');
  expect(await db().selectFrom('rounds').select('id').execute()).toEqual([]);
});

test('without the Message Content intent it says so, and the button still plays', async () => {
  const { ann, round, logs } = await startRound({}, { messageContent: false });
  expect(logs.join()).toContain('Message Content intent is off');
  await guessOnBoard(ann, await round.board('Message Content intent is off'), round.word);
  await round.board('Ann solved it');
});

test('with turns, nobody guesses twice running', async () => {
  const { ann, bob, round, discord } = await startRound({ turns: true });
  ann.say(round.wrong[0]);
  const early = ann.say(round.wrong[1]);
  bob.say(round.wrong[2]);
  ann.say(round.wrong[3]);
  await round.board('7/10');
  expect(await round.guesses()).toEqual([round.wrong[0], round.wrong[2], round.wrong[3]]);
  expect(discord.latest(early).reactions).toEqual(['⏳']);
  expect(await privateText(ann.command('hangman guess', { guess: round.wrong[4] }))).toContain(
    'in turns',
  );
});

test('with turns, a lone guesser waits once and then plays on', async () => {
  const { ann, round, clock } = await startRound({ turns: true });
  const guess = (text) => privateText(ann.command('hangman guess', { guess: text }));
  await guess(round.wrong[0]);
  expect(await guess(round.wrong[1])).toContain('in turns');
  clock.advance(TURN_MS);
  for (const letter of round.wrong.slice(1, 5)) expect(await guess(letter)).toContain('is a miss');
});

test('each typed move gets its reaction, and three misses put a player on the bench', async () => {
  const { ann, bob, round, discord } = await startRound();
  const moves = [
    [bob, round.right[0], '✅'],
    [bob, round.right[0], '🔁'],
    ...round.wrong.slice(0, 3).map((letter) => [ann, letter, '❌']),
    [ann, round.wrong[3], '🪑'],
  ];
  for (const [seat, text, emoji] of moves) {
    const message = seat.say(text);
    await expect.poll(() => discord.latest(message).reactions).toEqual([emoji]);
  }
  expect(textOf(await round.board('7/10'))).toContain('Sitting this word out: Ann');
  expect(await privateText(ann.command('hangman guess', { guess: round.wrong[3] }))).toContain(
    'After 3 misses',
  );
  const answer = ann.say(`**"${round.word.toLowerCase()}"**, :D 🎉`);
  await round.board('Ann solved it');
  await expect.poll(() => discord.latest(answer).reactions).toEqual(['🎉']);
});

test('a server can have a scene without a hanging', async () => {
  const world = await startWorld();
  await world.boss.command('setup', { scene: 'balloons' });
  await world.ann.command('hangman start');
  await (await roundIn(world)).board('0 of its 10 balloons popped');
});

test('a Greek round of a category hints at the keyboard, and its next round keeps the choices', async () => {
  const { ann, round, world } = await startRound({
    language: 'el',
    category: 'food',
    difficulty: 'hard',
  });
  expect(await wordsOf({ language: 'el', category: 'food' })).toContain(round.word);
  ann.say('e');
  await expect.poll(() => botMessages(world).map(textOf).join()).toContain('switch your keyboard');
  ann.say(round.word.toLowerCase());
  await ann.click(await round.board('solved it'), 'Next round').acknowledged;
  await (await roundIn(world)).board('Ελληνικά · Food · Hard');
});

test('after kill -9 the round goes on where it was', async () => {
  const place = await startDiscord();
  const { ann, discord } = place;
  const bot = await startKillableBot(discord);
  await ann.submit(await ann.command('hangman host'), { word: 'banana' });
  await place.bob.command('hangman guess', { guess: 'a' });
  await place.bob.command('hangman guess', { guess: 'x' });

  await bot.killAndRestart();
  place.bob.say('n');
  await expect
    .poll(() => botMessages(place).map(textOf))
    .toEqual([expect.stringMatching(/_ A N A N A.*9\/10/s)]);
});

test('a guess that would offend, or overflow the board, stays off it at no cost', async () => {
  const { ann, boss, round } = await startRound();
  const guess = (text) => privateText(ann.command('hangman guess', { guess: text }));
  expect(await guess('fuck')).toContain('may offend');
  expect(await guess(`ж${'\u0344'.repeat(99)}`)).toContain('up to 40 letters');
  expect(await round.guesses()).toEqual([]);
  await boss.command('setup', { 'allow-offensive': true });
  expect(await guess('fuck')).toContain('is a miss');
});

test('a private reply has its own Guess button, whose answers replace it', async () => {
  const { ann, discord, round } = await startRound();
  const { message: reply } = await ann.command('hangman guess', { guess: round.wrong[0] });
  await ann.submit(await ann.click(reply, 'Guess'), { guess: round.right[0] });
  expect(textOf(discord.latest(reply))).toContain('is in the word');
  await ann.submit(await ann.click(discord.latest(reply), 'Guess'), { guess: round.word });
  expect(textOf(discord.latest(reply))).toContain('You solved it');
  expect(buttonsOf(discord.latest(reply))).toEqual([]);
  await round.board('Ann solved it');
});

test('a form that outlives its board still counts, and leaves nothing thinking', async () => {
  const { ann, discord, channel, round } = await startRound();
  const board = await round.board();
  const form = await ann.click(board, 'Guess');
  discord.deleteMessages(channel, [board]);
  const sent = ann.submit({ ...form, source: undefined }, { guess: round.wrong[0] });
  expect(await privateText(sent)).toMatch(/is a miss.*_ _ _/s);
  await round.board('9/10');
  expect(ann.messages().filter(({ loading }) => loading)).toEqual([]);
});

test('a channel that the bot was never told of, as a private thread, is named as the cause', async () => {
  const { discord, server, people } = await startWorld();
  discord.gateway.loseWhen = (event) => event.startsWith('CHANNEL_');
  const hidden = discord.addChannel(server, 'hidden');
  discord.denyBot(hidden, ['ViewChannel']);
  expect(await privateText(discord.as(people.ann, hidden).command('hangman start'))).toContain(
    'mention me in it',
  );
});
