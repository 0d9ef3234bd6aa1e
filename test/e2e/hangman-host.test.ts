import { expect, test } from 'vitest';
import { deletePerson } from '../../src/store/personal-data.ts';
import { roundIn, watchForLeaks } from '../support/games.ts';
import { host } from '../support/hangman.ts';
import { labelsOf, privateText, publicMessage, textOf } from '../support/messages.ts';
import { startWorld } from '../support/world.ts';

test('the others guess a hosted phrase, which stays secret to the end', async () => {
  const world = await startWorld();
  const { ann, bob, mod } = world;
  const expectNoLeak = watchForLeaks(world);
  await host(ann, { word: ' crème  d’or-x ', hint: '**sweet** @everyone <@1> [a](https://b.c)' });
  const round = await roundIn(world);
  const board = await round.board('_ _ _ _ _   _ ’ _ _ - _');
  expect(textOf(board)).toContain(
    'Hint: \\*\\*sweet\\*\\* \\@everyone \\<\\@1\\> \\[a\\](https\\://b.c)',
  );

  expect(await privateText(ann.click(board, 'Guess'))).toContain('You are the host');
  ann.say('c');
  bob.say('é');
  await round.board('_ _ È _ E');
  await world.restart();
  mod.say('z');
  await round.board('9/10');
  expectNoLeak('CREME');

  bob.say('creme dor x');
  const last = await round.board('Bob solved it! The word was **crème d’or\\-x**.');
  expect(textOf(last)).toContain('Bob **7** · Ann **0** · Mod **-1**');
  expect(labelsOf(last)).toEqual(['Next round', 'Host a word']);
});

test('a lone word that fits the blanks costs a chance once half the letters show', async () => {
  const world = await startWorld();
  await host(world.ann, { word: 'house' });
  const round = await roundIn(world);
  for (const text of ['o', 'u', 'mouse', 's', 'table', 'mouse']) world.bob.say(text);
  await round.board('9/10');
  expect(await round.guesses()).toEqual(['O', 'U', 'S', 'MOUSE']);
});

test('a host whose word survives gets points', async () => {
  const world = await startWorld();
  await host(world.ann, { word: 'жук' });
  const round = await roundIn(world);
  for (const letter of 'xабвгдезилм') world.bob.say(letter);
  expect(textOf(await round.board('Ann **5** · Bob **-10**'))).toContain('**жук**. Hosted by Ann.');
  const table = textOf(
    await publicMessage(world.bob.command('hangman leaderboard', { period: 'today' })),
  );
  expect(table).toMatch(/1\. Ann: 5 points.*2\. Bob: -10 points/);
});

test('a phrase or hint that will not do is refused with its reason', async () => {
  const { ann, boss } = await startWorld();
  const cases = [
    [{ word: 'a' }, 'has 1 letter, and a round needs at least 2'],
    [{ word: 'a'.repeat(81) }, 'room for 80 characters'],
    [{ word: 'cat 🐈' }, 'cannot show 🐈'],
    [{ word: 'blow job' }, 'may offend'],
    [{ word: 'abγ' }, 'one alphabet'],
    [{ word: 'apple', hint: 'An Apple a day' }, 'gives your word away'],
    [{ word: 'fuck' }, 'may offend'],
    [{ word: 'apple', hint: 'oh shit' }, 'may offend'],
  ];
  for (const [values, reason] of cases) {
    expect(await privateText(host(ann, values))).toContain(reason);
  }

  await boss.command('setup', { 'allow-offensive': true });
  expect(await privateText(host(ann, { word: 'apple', hint: 'oh shit' }))).toContain(
    'The round is on',
  );
});

test.each([
  ['Toy Story 3', '_ _ _   _ _ _ _ _   3', 'toy story'],
  ['Monsters, Inc.', '_ _ _ _ _ _ _ _ ,   _ _ _ .', 'monsters inc 👹'],
  ['rock & roll', '_ _ _ _   &   _ _ _ _', 'Rock and roll!'],
  ['mañana', '_ _ _ _ _ _', 'manana'],
])('%s shows its signs, and is revealed as it was written', async (word, blanks, typed) => {
  const world = await startWorld();
  await host(world.ann, { word });
  const round = await roundIn(world);
  await round.board(blanks);
  world.bob.say(typed);
  await round.board(`The word was **${word}**`);
});

test.each([
  ['de ziekenhuisopname', '_ _   _ _ _ _ _ _ _ _ …\n_ _ _ _ _ _ _ _'],
  ['של עולם', '\u2067_ _   _ _ _ _\u2069'],
])('the blanks of %s keep their order on a phone', async (word, blanks) => {
  const world = await startWorld();
  await world.ann.submit(await world.ann.command('hangman host'), { word });
  const board = await (await roundIn(world)).board();
  expect(textOf(board)).toContain(`\n${blanks}\n`);
});

test('a wrong phrase keeps its spaces on the board', async () => {
  const world = await startWorld();
  await host(world.ann, { word: 'ice cream' });
  const round = await roundIn(world);
  await world.bob.command('hangman guess', { guess: 'hot water' });
  await round.board('Misses: HOT WATER');
});

test('a letter of another alphabet gets one hint, also across a restart', async () => {
  const world = await startWorld();
  const hints = () =>
    world.discord.messages(world.channel).filter(({ content }) => content.includes('Cyrillic'));
  await host(world.ann, { word: 'жук' });
  const round = await roundIn(world);
  world.bob.say('k');
  await expect.poll(hints).toHaveLength(1);
  await world.restart();
  for (const letter of 'yж') world.mod.say(letter);
  await round.board('Ж _ _');
  expect(hints()).toHaveLength(1);
});

test('ij in a Dutch word costs one chance at most', async () => {
  const world = await startWorld();
  await world.ann.submit(await world.ann.command('hangman host', { language: 'nl' }), {
    word: 'kat',
  });
  const round = await roundIn(world);
  world.bob.say('ij');
  expect(textOf(await round.board('❌ **IJ** Bob'))).toMatch(/Nederlands.*9\/10/s);
});

test("a hosted word has the server's letters, unless the form names another language", async () => {
  const world = await startWorld();
  const { ann, bob, boss } = world;
  const guess = (text) => privateText(bob.command('hangman guess', { guess: text }));
  await boss.command('setup', { language: 'es' });
  await host(ann, { word: 'feliz año' });
  expect(await guess('n')).toContain('_ _ _ _ _   _ _ _');
  expect(await guess('ñ')).toContain('_ _ _ _ _   _ Ñ _');
  await guess('feliz año');
  await host(ann, { word: 'Piñata', language: 'en' });
  expect(await guess('n')).toContain('_ _ Ñ _ _ _');
});

test('another sequel is a miss, and a number in words wins', async () => {
  const world = await startWorld();
  await host(world.ann, { word: 'Toy Story 3' });
  const guess = (text) => privateText(world.bob.command('hangman guess', { guess: text }));
  expect(await guess('Toy Story 2')).toContain('**TOY STORY 2** is a miss');
  world.bob.say('could it be toy story three?');
  await (await roundIn(world)).board('Bob solved it');
});

test('a refused form opens again with its text', async () => {
  const world = await startWorld();
  const refused = await host(world.ann, { word: 'Mr. Bean', hint: 'A bean, mr' });
  const reopened = await world.ann.click(refused.message, labelsOf(refused.message)[0]);
  await world.ann.submit(reopened, { hint: 'He has a teddy' });
  expect((await roundIn(world)).word).toBe('MR. BEAN');
});

test('Host on a finished board keeps turns', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  await ann.command('hangman start', { turns: true });
  await ann.command('hangman stop');
  const finished = await (await roundIn(world)).board('stopped');
  await bob.submit(await bob.click(finished, 'Host a word'), { word: 'apple' }).acknowledged;
  await (await roundIn(world)).board('Hosted by Bob · Taking turns');
});

test('a host who deletes their data still cannot guess', async () => {
  const world = await startWorld();
  await host(world.ann, { word: 'apple' });
  await deletePerson(world.db(), world.people.ann.id, world.clock.now());
  expect(await privateText(world.ann.command('hangman guess', { guess: 'apple' }))).toContain(
    'You are the host',
  );
});
