import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { Turnstile } from '../../src/runtime/turnstile.ts';

test.each([
  ['slow work goes one at a time', 'AAA', 10, ['A', 'A', 'A']],
  ['quick work goes a few at a time', 'AAAAAA', 4, ['A', 'AAA', 'AA']],
  ["another owner does not wait for a burst's end", 'AAAAAAB', 5, ['A', 'AB', 'AA', 'AA']],
  ['a quiet owner goes before the backlog of busy ones', 'ABABABC', 10, [...'ABACBAB']],
  ['work that only waits has a limit too', 'A'.repeat(20), 0, ['A', 'A'.repeat(16), 'AAA']],
])('%s', async (_, owners, workMs, turns) => {
  let elapsed = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => elapsed);
  const turnstile = new Turnstile(10);
  const passed = [];
  for (const owner of owners) {
    turnstile.pass(owner).then(() => {
      passed.push(owner);
      elapsed += workMs;
    });
  }
  await Promise.resolve();
  for (const turn of turns) {
    expect(passed.splice(0).join('')).toBe(turn);
    await nextTurn();
  }
});
