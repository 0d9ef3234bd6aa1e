import { randomInt } from 'node:crypto';
import { expect, test } from 'vitest';
import { Stage } from '../../playground/server/stage.ts';
import { makeUpHistory } from '../../src/cli/demo/history.ts';
import { Racers } from '../../src/cli/demo/racers.ts';
import { PAUSE_MS } from '../../src/services/rounds/race.ts';
import { publicMessage, textOf } from '../support/messages.ts';
import { startWorld } from '../support/world.ts';

test.each([
  ['2029-01-01T00:00:01Z', '2028'],
  ['2027-01-31T23:00:00Z', '2026'],
])('at %s the made-up history fills the leaderboard, a season and %s', async (at, year) => {
  const { db, discord } = await startWorld({ at });
  const stage = new Stage(discord, []);
  await makeUpHistory(stage, db(), randomInt);
  const shown = async (path) => textOf(await publicMessage(stage.firstSeat().command(path)));
  expect(await shown('wordle leaderboard')).toContain('Mink (sim)');
  expect(await shown('season show')).toMatch(/Made-up season.*Otter/s);
  expect(await shown('wordle year')).toMatch(new RegExp(`${year}.*\\(sim\\)`, 's'));

  const history = discord.messages([...stage.server.channels].at(-1));
  const pastes = history
    .map(textOf)
    .join()
    .match(/Wordle \d+ .\/6|Puzzle #/g);
  expect(await db().selectFrom('results').select('day').execute()).toHaveLength(pastes.length);
});

test('simulated players race to the end, and stay out when they are switched off', async () => {
  const { clock, db, discord } = await startWorld();
  const stage = new Stage(discord, []);
  stage.addSimulatedPlayer('Wren (sim)');
  const racers = new Racers(stage, db(), randomInt);
  const otter = stage.firstSeat();
  const board = (text) =>
    discord.waitFor(() => discord.messages(otter.channel).find((m) => textOf(m).includes(text)));

  stage.simulates = false;
  await otter.command('wordle race', { rounds: 1 });
  const lobby = await board('1 player');
  await racers.tick();
  expect(await db().selectFrom('racers').selectAll().execute()).toHaveLength(1);
  stage.simulates = true;
  await expect
    .poll(() => racers.tick().then(() => textOf(discord.latest(lobby))))
    .toContain('Wren');

  await otter.click(lobby, 'Start').acknowledged;
  clock.advance(PAUSE_MS.first);
  await board('Word 1 of 1');
  const { word } = await db()
    .selectFrom('rounds')
    .select('word')
    .where('ending', 'is', null)
    .executeTakeFirst();
  await otter.command('wordle guess', { word });
  for (let turn = 0; turn <= 6; turn++) {
    await racers.tick();
    clock.advance(13_000);
  }
  expect(textOf(await board('1. Otter'))).toContain('Wren (sim)');
  const { guesses } = await db()
    .selectFrom('games')
    .select('guesses')
    .where('userId', '=', stage.simulatedPlayers[0].id)
    .executeTakeFirst();
  expect(guesses.endsWith(word) || guesses.split(' ').length === 6).toBe(true);
});
