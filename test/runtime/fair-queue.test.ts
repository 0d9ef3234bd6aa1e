import { afterEach, expect, test, vi } from 'vitest';
import { FairQueue, Flooded } from '../../src/runtime/fair-queue.ts';

afterEach(() => vi.restoreAllMocks());

/** A queue whose jobs take time on a clock of its own, and are noted as they start. */
function setUp(mostWaiting = 100) {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const queue = new FairQueue(mostWaiting);
  const started = [];
  const ask = (who, costMs = 1) =>
    queue.run({ guildId: who[0], userId: who }, async () => {
      started.push(who);
      await null;
      now += costMs;
    });
  return { ask, started };
}

test('a server gets as much time as another, however many jobs that is', async () => {
  const { ask, started } = setUp();
  const slow = ['A', 'A', 'A'].map((who) => ask(who, 100));
  await Promise.all([...slow, ...['B', 'B', 'B', 'B'].map((who) => ask(who, 40))]);
  expect(started.join('')).toBe('ABBBABA');
});

test('a newcomer waits only for the job in hand, however many servers are busy', async () => {
  const { ask, started } = setUp();
  const round = () => [...'ABCDE'].map((who) => ask(who, 100));
  const [first, second] = [round(), round()];
  await Promise.all(first);
  await Promise.all([ask('Z'), ...second]);
  expect(started.slice(5).indexOf('Z')).toBeLessThanOrEqual(1);
});

test('people take turns within a server', async () => {
  const { ask, started } = setUp();
  await Promise.all(['A1', 'A1', 'A1', 'A1', 'A2'].map((who) => ask(who)));
  expect(started).toEqual(['A1', 'A1', 'A2', 'A1', 'A1']);
});

test('a full queue refuses whoever filled it, and not who comes last', async () => {
  const { ask } = setUp(3);
  const outcomes = await Promise.allSettled(
    ['A1', 'A1', 'A1', 'A1', 'A2', 'B1'].map((who) => ask(who)),
  );
  const refused = outcomes.flatMap(({ reason }, index) => (reason instanceof Flooded ? index : []));
  expect(refused).toEqual([2, 3]);
});
