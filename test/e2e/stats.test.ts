import { expect, test } from 'vitest';
import { dayAt } from '../../src/core/calendar.ts';
import { BUILT_IN, puzzleNumber } from '../../src/core/dailies/index.ts';
import { buttonsOf, privateText, publicMessage, textOf } from '../support/messages.ts';
import { paste, settled } from '../support/results.ts';
import { startWorld } from '../support/world.ts';

const zip = (world, time, daysAgo = 0) => {
  const day = dayAt(world.clock.now(), 'UTC') - daysAgo;
  return `Zip #${puzzleNumber({ game: BUILT_IN.get('zip'), day })} | ${time} 🏁\nlnkd.in/zip.`;
};

async function rivals() {
  const world = await startWorld();
  const { ann, bob } = world;
  for (const [number, own, other] of [
    [2088, 'X', 3],
    [2089, 3, 3],
    [2090, 2, 5],
  ]) {
    ann.say(paste(number, own));
    bob.say(paste(number, other));
  }
  ann.say(zip(world, '0:20'));
  ann.say(zip(world, '1:50', 1));
  bob.say(zip(world, '0:21'));
  await settled(world);
  return world;
}

test("statistics are in each game's own unit, with a select for the other games", async () => {
  const { ann, bob } = await rivals();
  const message = await publicMessage(ann.command('wordle stats'));
  expect(textOf(message)).toContain(
    'Ann, Wordle. Played: 3. Win rate: 67%. Average: 4.00. Current streak: 2. Best streak: 2. Guesses: 1: 0, 2: 1, 3: 1, 4: 0, 5: 0, 6: 0, X: 1. Last 6 weeks: 3 played, 2 won.',
  );
  expect(buttonsOf(message)[0].options.map(({ label }) => label)).toEqual(['Wordle', 'Zip']);
  expect(await privateText(bob.select(message, 'Zip'))).toContain('Ann, Zip');
  const switched = await ann.select(message, 'Zip');
  expect(switched.kind).toBe('update');
  expect(textOf(switched.message)).toMatch(/Played: 2\. Best: 0:20\. Average: 1:05\..*Time: ≤/);
});

test("statistics follow the player's own language", async () => {
  const { ann } = await rivals();
  await ann.command('settings', { language: 'nl' });
  expect(textOf(await publicMessage(ann.command('wordle stats')))).toContain('Gemiddeld: 4,00');
});

test('others see only what was shared here, by command and by select', async () => {
  const world = await startWorld();
  const { ann, bob, discord, people } = world;
  const away = discord.as(people.ann, discord.addChannel(discord.addServer('Other'), 'general'));
  away.say(paste(2090, 1));
  await settled(world, away);
  ann.say(zip(world, '0:20'));
  await settled(world);

  const own = await publicMessage(ann.command('wordle stats', { game: 'wordle' }));
  expect(textOf(own)).toContain('Played: 1');
  for (const answer of [
    bob.command('wordle stats', { player: people.ann, game: 'wordle' }),
    bob.select(own, 'Wordle'),
  ]) {
    expect(await privateText(answer)).toContain('no Wordle results');
  }
  const seen = await publicMessage(bob.command('wordle stats', { player: people.ann }));
  expect([textOf(seen), buttonsOf(seen)]).toEqual([expect.stringContaining('Ann, Zip'), []]);
});

test('versus counts the puzzles that both have played', async () => {
  const { ann, bob, people } = await rivals();
  const versus = async (seat, options) =>
    textOf(await publicMessage(seat.command('wordle versus', options)));
  expect(await versus(ann, { player: people.bob, game: 'wordle' })).toContain(
    'Wordle · 3 puzzles in common. Ann: 1 win, Bob: 1 win, 1 draw. Average guesses: 4.00 – 3.67. Last 4 weeks: 1 – 1.',
  );
  expect(await versus(bob, { player: people.ann, game: 'zip' })).toContain(
    'Bob: 0 wins, Ann: 1 win, 0 draws. Average time: 0:21 – 0:20',
  );
  expect(await versus(ann, { player: people.bob })).toContain(
    'All games · 4 puzzles in common. Ann: 2 wins, Bob: 1 win, 1 draw. Points a game',
  );
});

test('versus says why it has nothing to draw', async () => {
  const { ann, people } = await rivals();
  for (const [options, reason] of [
    [{ player: people.ann }, 'another player'],
    [{ player: people.boss }, 'no puzzle in common'],
    [{ player: people.bob, game: 'strands' }, 'no Strands puzzle in common'],
    [{ player: people.bob, game: 'chess' }, 'chess'],
  ]) {
    expect(await privateText(ann.command('wordle versus', options))).toContain(reason);
  }
});
