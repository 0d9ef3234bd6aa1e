import { expect, test } from 'vitest';
import { roundIn, watchForLeaks } from '../support/games.ts';
import { privateText, publicMessage, textOf } from '../support/messages.ts';
import { startWorld } from '../support/world.ts';

const host = async (seat, values) => seat.submit(await seat.command('hangman host'), values);

test('the others guess a hosted phrase, which stays secret to the end', async () => {
  const world = await startWorld();
  const { ann, bob, mod } = world;
  const expectNoLeak = watchForLeaks(world);
  await host(ann, { word: ' crème  d’or-x ', hint: '**sweet** @everyone <@1> [a](https://b.c)' });
  const round = await roundIn(world);
  const board = await round.board("_ _ _ _ _   _ ' _ _ - _");
  expect(textOf(board)).toContain(
    'Hint: \\*\\*sweet\\*\\* \\@everyone \\<\\@1\\> \\[a\\](https\\://b.c)',
  );

  expect(await privateText(ann.click(board, 'Guess'))).toContain('You are the host');
  ann.say('c');
  bob.say('é');
  await round.board('_ _ E _ E');
  await world.restart();
  mod.say('z');
  await round.board('9/10');
  expectNoLeak('CREME');

  bob.say('creme dor x');
  expect(textOf(await round.board('Bob solved it'))).toContain(
    'Bob · **+7**\nAnn · **0**\nMod · **-1**',
  );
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
  await round.board('Ann · **+5**\nBob · **-10**');
  const table = textOf(
    await publicMessage(world.bob.command('hangman leaderboard', { period: 'today' })),
  );
  expect(table).toMatch(/\*\*1\.\*\* 🥇 Ann.*\n\*\*2\.\*\* \*\*Bob.*-10 points/);
});

test('a phrase or hint that will not do is refused with its reason', async () => {
  const { ann, boss } = await startWorld();
  const cases = [
    [{ word: 'a' }, 'has 1 letter, and a round needs 2 to 40'],
    [{ word: 'a'.repeat(41) }, 'has 41 letters'],
    [{ word: 'r2d2' }, 'only letters'],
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
