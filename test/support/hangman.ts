import { expect } from 'vitest';
import { changeWordList } from '../../src/store/word-lists.ts';
import { roundIn } from './games.ts';
import { privateText } from './messages.ts';
import { startWorld } from './world.ts';

export const FILMS = ['Toy Story 3', 'Mamma Mia!', 'Amélie'];

export const liveRounds = (world) =>
  world.db().selectFrom('rounds').selectAll().where('slot', 'is not', null).execute();

export const addList = (world, name, words, { hint = 'A film', language = 'en' } = {}) =>
  changeWordList(world.db(), { guildId: world.server.id, name, language }, () =>
    words.map((written) => ({ written, hint })),
  );

/** Lets the pause before the next word pass. */
export async function nextWord(world) {
  await expect.poll(() => liveRounds(world)).toHaveLength(1);
  world.clock.advance(20_000);
  await expect.poll(() => liveRounds(world)).toMatchObject([{ pending: 0 }]);
  return roundIn(world);
}

export const guess = (seat, text) => privateText(seat.command('hangman guess', { guess: text }));

export async function solve(seat, round) {
  expect(await guess(seat, round.word)).toContain('You solved it');
}

export async function startGameChannel() {
  const world = await startWorld();
  const setup = await world.boss.command('setup', { 'hangman-channel': world.channel });
  return { world, setup, round: await nextWord(world) };
}

export const host = async (seat, values) => seat.submit(await seat.command('hangman host'), values);
