import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/core/calendar.ts';
import { WORD_LANGUAGES } from '../../src/core/languages/index.ts';
import { answers } from '../../src/words/lists.ts';
import { fixAnswer, storedGuesses } from '../support/daily.ts';
import { lastGameOf, roundIn, wrongWords } from '../support/games.ts';
import { buttonsOf, labelsOf, privateText, textOf } from '../support/messages.ts';
import { startWorld } from '../support/world.ts';

const DAILY = 'Wordhall English 434';
const SHARED = 'Wordle together · English';

const guess = async (seat, word) => (await seat.command('wordle guess', { word })).message;

async function start() {
  const world = await startWorld();
  await fixAnswer(world, 'en', 'CYNIC');
  return world;
}

async function startShared(world, seat = world.ann) {
  await seat.command('wordle together');
  return roundIn(world);
}

async function winPractice(world, seat) {
  await seat.command('wordle practice');
  await guess(seat, (await lastGameOf(world, seat)).answer);
}

test("with nothing going on, a guess opens today's word", async () => {
  const world = await start();
  await winPractice(world, world.bob);
  world.clock.advance(11 * MINUTE);
  for (const seat of [world.ann, world.bob]) {
    expect(textOf(await guess(seat, 'fuzzy'))).toContain(`${DAILY}\n5 guesses left`);
  }
});

test('just after a practice game the bot asks, and the question outlasts a restart', async () => {
  const world = await start();
  const { ann } = world;
  await winPractice(world, ann);
  const question = await guess(ann, 'fuzzy');
  expect(textOf(question)).toContain('FUZZY\n**Practice · English** has just ended.\nWhich game');
  expect(labelsOf(question)).toEqual([DAILY]);
  expect(JSON.stringify(buttonsOf(question))).not.toMatch(/fuzzy/i);
  expect(await storedGuesses(world)).toHaveLength(1);

  await world.restart();
  expect(await privateText(ann.click(question, DAILY))).toMatch(/5 guesses left.*FUZZY/s);
  expect(textOf(await guess(ann, 'jazzy'))).toContain('4 guesses left');
});

test.each([
  ['is won', ({ mod }, round) => guess(mod, round.word)],
  [
    'is stopped',
    async ({ ann }, round) => {
      const { message } = await ann.click(await round.board(), 'Give up');
      await ann.click(message, buttonsOf(message)[0].custom_id);
    },
  ],
  ['expires', ({ clock }) => clock.advance(31 * MINUTE)],
])('just after a shared round %s, no daily turn is spent', async (_, end) => {
  const world = await start();
  const { ann, bob } = world;
  await guess(bob, 'fuzzy');
  const round = await startShared(world);
  await end(world, round);
  await round.board('The word was');
  expect(labelsOf(await guess(ann, 'jazzy'))).toEqual([DAILY]);
  const question = await guess(bob, 'jazzy');
  expect(textOf(question)).toContain(`**${SHARED}** has just ended`);
  expect(labelsOf(question)).toEqual([`${DAILY} (1/6)`]);
  expect(await storedGuesses(world)).toEqual(['FUZZY']);
});

test.each([
  [SHARED, /Wordle together.*not in the word list/, /shared board/, 1],
  [`${DAILY} (1/6)`, /English 434.*not in the word list/s, /4 guesses left/, 0],
])('with a shared board and a daily game, %s is remembered', async (label, first, then, rows) => {
  const world = await start();
  const { bob } = world;
  await guess(bob, 'fuzzy');
  const round = await startShared(world);
  const question = await guess(bob, 'zzzzz');
  expect(labelsOf(question)).toEqual([SHARED, `${DAILY} (1/6)`]);
  expect(await privateText(bob.click(question, label))).toMatch(first);

  await world.restart();
  expect(textOf(await guess(bob, wrongWords(round.word, 1)[0]))).toMatch(then);
  expect(await round.guesses()).toHaveLength(rows);
});

test("a winning guess sent again never puts today's word on the shared board", async () => {
  const world = await start();
  const { ann } = world;
  await guess(ann, 'cynic');
  const round = await startShared(world);
  for (const wait of [0, 20 * MINUTE]) {
    world.clock.advance(wait);
    expect(textOf(await guess(ann, 'Cynic'))).toContain('kept it off the shared board');
  }
  expect(await round.guesses()).toEqual([]);
});

test('a game that was left for hours takes no guess unasked', async () => {
  const world = await start();
  const { ann, bob, clock } = world;
  await ann.command('wordle practice');
  await guess(bob, 'fuzzy');
  clock.advance(2 * HOUR);
  expect(labelsOf(await guess(ann, 'jazzy'))).toEqual([DAILY, 'Practice · English']);
  expect(textOf(await guess(bob, 'jazzy'))).toContain('4 guesses left');
  clock.advance(20 * HOUR);
  expect(labelsOf(await guess(bob, 'crane'))).toEqual(['Wordhall English 435', `${DAILY} (2/6)`]);
});

function inDm(world) {
  const { discord, people } = world;
  const seat = discord.as(people.ann, discord.dm(people.ann));
  const replyTo = (sent) => seat.messages().find(({ replyToId }) => replyToId === sent.id);
  async function type(text) {
    const sent = seat.say(text);
    await discord.waitFor(() => replyTo(sent));
    return replyTo(sent);
  }
  return { seat, replyTo, type };
}

test('in a DM a typed word is a guess, and talk is not', async () => {
  const world = await start();
  const { seat, replyTo, type } = inDm(world);
  const talk = [world.ann.say('crane'), ...['hi', 'thanks', 'how are you'].map((s) => seat.say(s))];
  expect(labelsOf(await type('Hello!'))).toEqual([DAILY]);
  expect(await storedGuesses(world)).toEqual([]);

  expect(textOf(await type('Crane.'))).toContain(`${DAILY}\n5 guesses left`);
  expect(textOf(await type('zzzzz'))).toContain('not in the word list');
  expect(textOf(await type('close'))).toContain('4 guesses left');
  world.clock.advance(2 * HOUR);
  expect(labelsOf(await type('hello'))).toEqual([`${DAILY} (2/6)`]);
  expect(textOf(await type('cynic'))).toContain('You got it in 3');
  expect(talk.filter(replyTo)).toEqual([]);
});

test('in a DM, words typed at hangman spend no daily turn, even just after it ends', async () => {
  const world = await start();
  const { seat, type } = inDm(world);
  await seat.command('hangman start');
  const round = await roundIn(world, world.discord.dm(world.people.ann));
  seat.say('fuzzy');
  seat.say(round.word);
  await round.board('The word was');
  expect(textOf(await type('jazzy'))).toContain('**Hangman** has just ended');
  expect(await storedGuesses(world)).toEqual([]);
});

test("a newcomer's requests in a DM get help or a question, and a Greek word its game", async () => {
  const world = await start();
  const { type } = inDm(world);
  for (const text of ['start', 'Stats']) {
    const reply = await type(text);
    expect(textOf(reply)).toMatch(/`\/help`.*cost nothing yet/s);
    expect(labelsOf(reply)).toEqual(["Play today's word", DAILY]);
  }
  for (const text of ['help', '/wordle play']) {
    expect(labelsOf(await type(text)).slice(0, 2)).toEqual(["Play today's word", 'Play alone']);
  }
  expect(await storedGuesses(world)).toEqual([]);
  await fixAnswer(world, 'el', 'ΚΥΡΙΑ');
  await type('λόγος');
  expect(await lastGameOf(world, world.ann)).toMatchObject({ language: 'el', guesses: 'ΛΟΓΟΣ' });

  world.clock.advance(25 * HOUR);
  await type('water');
  expect(await lastGameOf(world, world.ann)).toMatchObject({ language: 'en', guesses: 'WATER' });
});

test.each(WORD_LANGUAGES)('a word typed in a DM follows the setting to %s', async (language) => {
  const world = await start();
  await guess(world.ann, 'cynic');
  world.clock.advance(23 * HOUR);
  await world.ann.command('settings', { language });
  const [answer, word] = answers(language, 5);
  await fixAnswer(world, language, answer);
  await inDm(world).type(word.toLowerCase());
  expect(await lastGameOf(world, world.ann)).toMatchObject({ language, guesses: word });
});
