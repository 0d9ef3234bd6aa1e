import { expect, test } from 'vitest';
import { startWorld } from '../support/world.ts';

const registrations = ({ discord }) => discord.requests.filter(({ method }) => method === 'PUT');

test('commands are registered only when they differ', async () => {
  const world = await startWorld();
  expect(registrations(world)).toHaveLength(1);
  await world.restart();
  expect(registrations(world)).toHaveLength(1);

  world.discord.commands[0].description = 'From an earlier release';
  await world.restart();
  expect(registrations(world)).toHaveLength(2);
});

test('an Entry Point command is kept, and does not make each start register again', async () => {
  const world = await startWorld({ beforeStart: ({ discord }) => discord.addEntryPoint() });
  await world.restart();
  const { commands } = world.discord;
  expect(commands.filter(({ type }) => type === 4)).toHaveLength(1);
  expect(commands.map(({ name }) => name)).toContain('wordle');
  expect(registrations(world)).toHaveLength(1);
});

test('defaults that Discord fills in are no reason to register again', async () => {
  const world = await startWorld({
    beforeStart({ discord }) {
      discord.injectFaults(({ method }) => {
        if (method !== 'GET') return;
        for (const command of discord.commands) command.default_of_tomorrow = 7;
      });
    },
  });
  await world.restart();
  expect(registrations(world)).toHaveLength(1);
});
