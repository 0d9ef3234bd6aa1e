import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createLogger } from '../../src/cli/bot/logger.ts';
import { Reactions } from '../../src/discord/reactions.ts';
import { Tasks } from '../../src/runtime/tasks.ts';

test('reactions are dropped in a busy channel, and everywhere when the bot is busy', async () => {
  const sent = [];
  const channels = { isCongested: false, react: async ({ id }) => sent.push(id) };
  const reactions = new Reactions(channels, new Tasks(createLogger('silent')));
  for (const id of 'abcdef') reactions.add({ id, channelId: 'busy' }, '✅');
  reactions.add({ id: 'g', channelId: 'quiet' }, '✅');
  await sleep(0);
  reactions.add({ id: 'h', channelId: 'busy' }, '✅');
  channels.isCongested = true;
  reactions.add({ id: 'i', channelId: 'quiet' }, '✅');
  expect(sent.join('')).toBe('abcdgh');
});
