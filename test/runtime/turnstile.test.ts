import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Turnstile } from '../../src/runtime/turnstile.ts';

test.each([
  ['one owner goes one at a time', 'AAA', ['A', 'A', 'A']],
  ["another owner does not wait for a burst's end", 'AAAAB', ['A', 'AB', 'A', 'A']],
  ['many owners go a few at a time', 'ABCDE', ['A', 'BC', 'DE']],
])('%s', async (_, owners, turns) => {
  const turnstile = new Turnstile(2);
  const passed = [];
  for (const owner of owners) turnstile.pass(owner).then(() => passed.push(owner));
  await Promise.resolve();
  for (const turn of turns) {
    expect(passed.splice(0).join('')).toBe(turn);
    await nextTurn();
  }
});
