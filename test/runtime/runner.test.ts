import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createLogger } from '../../src/cli/bot/logger.ts';
import { Limiter } from '../../src/runtime/limiter.ts';
import { Runner } from '../../src/runtime/runner.ts';
import { Rush } from '../../src/runtime/rush.ts';
import { Tasks } from '../../src/runtime/tasks.ts';

const WORK = { name: 'job' };
const ONE_AT_A_TIME = { name: 'job', atOnce: 1 };
const [A, B] = [0n, 1n].map((shard) => ({ guildId: String((shard + 2n) << 22n) }));

function startRunner({ shards = { ids: [0], count: 1 } } = {}) {
  const log = createLogger('silent');
  const tasks = new Tasks(log);
  const clock = { elapsed: 0 };
  onTestFinished(() => tasks.stop(0));
  const monotonic = () => clock.elapsed;
  const rush = new Rush(monotonic);
  const runner = new Runner({ log, rush, tasks, shards, monotonic });
  return { runner, rush, tasks, clock };
}

test('jobs that never end hold up no other subject, and are not started twice', async () => {
  const { runner } = startRunner();
  const started = [];
  const ids = Array.from({ length: 12 }, (_, index) => `stuck ${index}`);
  for (const id of [...ids, ...ids]) {
    runner.due(WORK, { ...A, id }, () => new Promise(() => started.push(id)));
  }
  runner.due(WORK, { ...A, id: 'healthy' }, async () => started.push('healthy'));
  expect(started.length).toBeLessThan(ids.length);
  await expect.poll(() => started).toEqual([...ids, 'healthy']);
});

test.each([
  ['a second', false, 1000],
  ['ten seconds while all jobs are slow', true, 10_000],
])('a stuck job keeps its place in a limiter for %s', async (_, areAllSlow, milliseconds) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const limiter = new Limiter({ atOnce: 2, slowAfterMs: 1000, areAllSlow: () => areAllSlow });
  const started = [];
  for (const job of 'abcde') limiter.run('', () => new Promise(() => started.push(job)));
  await vi.advanceTimersByTimeAsync(milliseconds - 10);
  expect(started.join('')).toBe('ab');
  await vi.advanceTimersByTimeAsync(20);
  expect(started.join('')).toBe('abcd');
});

test('a job waits only behind those of its own kind', () => {
  const { runner } = startRunner();
  const started = [];
  for (const [id, name] of ['recap', 'recap', 'board'].entries()) {
    runner.due({ name, atOnce: 1 }, { ...A, id }, () => new Promise(() => started.push(name)));
  }
  expect(started).toEqual(['recap', 'board']);
});

test('servers take turns', async () => {
  const { runner } = startRunner();
  const done = [];
  for (const id of ['a1', 'a2', 'a3', 'a4', 'b1', 'b2']) {
    runner.due(ONE_AT_A_TIME, { ...(id < 'b' ? A : B), id }, async () => done.push(id));
  }
  await expect.poll(() => done.join(' ')).toBe('a1 a2 b1 a3 b2 a4');
});

test.each([
  ['it is over', ({ crowd }) => crowd.abort()],
  ['it has lasted half a minute', ({ clock }) => Object.assign(clock, { elapsed: 30_000 })],
])('in a rush, work that can wait does so until %s', async (_, end) => {
  const { runner, rush, clock } = startRunner();
  const crowd = new AbortController();
  const done = [];
  const tick = async () => {
    for (const id of ['first', 'second'].filter((each) => !done.includes(each))) {
      runner.due({ ...ONE_AT_A_TIME, canWait: true }, { ...A, id }, async () => done.push(id));
    }
    await sleep(10);
  };
  const ticking = tick();
  const answered = new Promise((resolve) => crowd.signal.addEventListener('abort', resolve));
  for (let person = 0; person < 50; person++) rush.serve(() => answered);
  runner.due({ name: 'deadline' }, A, async () => done.push('deadline'));
  await ticking;
  await tick();
  expect(done).toEqual(['first', 'deadline']);
  end({ crowd, clock });
  await sleep(0);
  await tick();
  expect(done).toEqual(['first', 'deadline', 'second']);
});

test("another process's server is left to that process", () => {
  const { runner } = startRunner({ shards: { ids: [1], count: 2 } });
  const done = [];
  for (const server of [A, B]) runner.changed(WORK, server, async () => done.push(server));
  expect(done).toEqual([B]);
});

test('a job that fails waits longer each time, unless its subject changes', async () => {
  const { runner, clock } = startRunner();
  const seen = [];
  const fail = async ({ failures }) => {
    seen.push([clock.elapsed, failures]);
    throw new Error('refused');
  };
  for (; clock.elapsed < 7000; clock.elapsed += 1000) {
    runner.due(WORK, A, fail);
    await sleep(0);
  }
  runner.changed(WORK, A, fail);
  expect(seen).toEqual([
    [0, 0],
    [2000, 1],
    [6000, 2],
    [7000, 3],
  ]);
});

test('changes during a job become one more job, the newest', async () => {
  const { runner, tasks } = startRunner();
  const events = [];
  for (const state of [1, 2, 3]) {
    runner.changed(WORK, A, async () => {
      events.push(`begin ${state}`);
      await sleep(10);
      events.push('end');
    });
  }
  await tasks.stop(5000);
  expect(events).toEqual(['begin 1', 'end', 'begin 3', 'end']);
});

test('a bot that stops does what was just asked, and leaves a backlog', async () => {
  const { runner, tasks, clock } = startRunner();
  const done = [];
  const ask = (id) =>
    runner.changed(ONE_AT_A_TIME, { ...A, id }, () => sleep(5).then(() => done.push(id)));
  ask('running');
  ask('backlog');
  clock.elapsed += 2000;
  ask('last move');
  await tasks.stop(5000);
  expect(done).toEqual(['running', 'last move']);
});
