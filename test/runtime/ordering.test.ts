import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createLogger } from '../../src/cli/bot/logger.ts';
import { Queues } from '../../src/runtime/queues.ts';
import { Tasks } from '../../src/runtime/tasks.ts';

test('a queue keeps its order past a failure, and holds up no other queue', async () => {
  const queues = new Queues();
  const done = [];
  await Promise.allSettled([
    queues.run('a', () => sleep(20).then(() => done.push('slow'))),
    queues.run('a', () => Promise.reject(new Error('broken'))),
    queues.run('a', async () => done.push('quick')),
    queues.run('b', async () => done.push('other')),
  ]);
  expect(done).toEqual(['other', 'slow', 'quick']);
  await expect.poll(() => queues.isBusy('a')).toBe(false);
});

test('a repeated task logs an outage once, and its end', async () => {
  const lines = [];
  const tasks = new Tasks(
    createLogger('info', { write: (line) => lines.push(JSON.parse(line).level) }),
  );
  let runs = 0;
  tasks.repeat('tick', 1, async () => {
    if (++runs <= 3) throw new Error('away');
  });
  await expect.poll(() => runs).toBeGreaterThan(5);
  await tasks.stop(1000);
  expect(lines).toEqual(['error', 'info']);
});
