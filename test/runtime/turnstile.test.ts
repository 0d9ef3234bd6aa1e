import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Turnstile } from '../../src/runtime/turnstile.ts';

test("a burst goes a few at a time, and another owner does not wait for the burst's end", async () => {
  const turnstile = new Turnstile(2);
  const passed = [];
  const pass = (owner) => turnstile.pass(owner).then(() => passed.push(owner));
  const burst = [...'AAAAAAAA'].map(pass);
  await nextTurn();
  expect(passed.join('')).toBe('AAAA');
  await Promise.all([pass('B'), ...burst]);
  expect(passed.join('')).toBe('AAAAABAAA');
});
