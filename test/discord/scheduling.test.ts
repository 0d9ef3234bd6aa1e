import { setTimeout as sleep } from 'node:timers/promises';
import { REST } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createLogger } from '../../src/cli/bot/logger.ts';
import { Channels } from '../../src/discord/channels.ts';
import { Limiter } from '../../src/discord/limiter.ts';
import { Reactions } from '../../src/discord/reactions.ts';
import { Scheduler } from '../../src/discord/scheduler.ts';
import { Tasks } from '../../src/discord/tasks.ts';

function startTasks() {
  const log = createLogger('silent');
  const tasks = new Tasks(log);
  onTestFinished(() => tasks.stop(0));
  return { tasks, scheduler: new Scheduler(tasks, log) };
}

test('jobs that never end hold up no other key, and are not started twice', async () => {
  const { scheduler } = startTasks();
  const started = [];
  const stuck = (key) => scheduler.run(key, () => new Promise(() => started.push(key)));
  const keys = Array.from({ length: 12 }, (_, index) => `stuck ${index}`);
  for (const key of [...keys, ...keys]) stuck(key);
  scheduler.run('healthy', async () => started.push('healthy'));
  expect(started.length).toBeLessThan(keys.length);
  await expect.poll(() => started).toEqual([...keys, 'healthy']);
});

test.each([
  ['a second', false, 1000],
  ['ten seconds while all jobs are slow', true, 10_000],
])('a stuck job keeps its place in a limiter for %s', async (_, areAllSlow, milliseconds) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const limiter = new Limiter(2, () => areAllSlow);
  const started = [];
  for (const job of 'abcde') limiter.run(() => new Promise(() => started.push(job)));
  await vi.advanceTimersByTimeAsync(milliseconds - 10);
  expect(started.join('')).toBe('ab');
  await vi.advanceTimersByTimeAsync(20);
  expect(started.join('')).toBe('abcd');
});

test('a picture waits only behind those of its own kind', async () => {
  const channels = new Channels({}, new REST({ globalRequestsPerSecond: 1 }), () => 0);
  const started = [];
  for (const kind of ['recap', 'recap', 'board']) {
    channels.inTurn(kind, () => new Promise(() => started.push(kind)));
  }
  expect(started).toEqual(['recap', 'board']);
});

test('a job that fails is not retried on the very next tick', async () => {
  const { scheduler } = startTasks();
  let attempts = 0;
  const tick = () => {
    scheduler.run('job', async () => {
      attempts += 1;
      throw new Error('refused');
    });
    return attempts;
  };
  tick();
  await sleep(10);
  expect(tick()).toBe(1);
  await expect.poll(tick).toBe(2);
});

test('reactions are dropped in a busy channel, and everywhere when the bot is busy', async () => {
  const sent = [];
  const channels = { load: 0, react: async ({ id }) => sent.push(id) };
  const reactions = new Reactions(channels, startTasks().tasks);
  for (const id of 'abcdef') reactions.add({ id, channelId: 'busy' }, '✅');
  reactions.add({ id: 'g', channelId: 'quiet' }, '✅');
  await sleep(0);
  reactions.add({ id: 'h', channelId: 'busy' }, '✅');
  channels.load = 0.5;
  reactions.add({ id: 'i', channelId: 'quiet' }, '✅');
  expect(sent.join('')).toBe('abcdgh');
});
