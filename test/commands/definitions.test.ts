import { expect, test } from 'vitest';
import { definitionsOf } from '../../src/commands/definitions.ts';
import { HANDLERS } from '../../src/commands/features.ts';

// Released commands have to keep working: the snapshot may only gain lines.

function linesOf({ name, type, required, choices, min_value, max_value, options = [] }, path = '') {
  const here = `${path} ${name}`.trim();
  const range = [min_value, max_value].some((bound) => bound !== undefined)
    ? ` ${min_value ?? ''}..${max_value ?? ''}`
    : '';
  return [
    `${here} (type ${type}${required ? ', required' : ''})${range}`,
    ...(choices ?? []).map(({ value }) => `${here} = ${value}`),
    ...options.flatMap((option) => linesOf(option, here)),
  ];
}

test('the registered commands', async () => {
  const lines = definitionsOf(HANDLERS).flatMap((command) => linesOf(command));
  await expect(`${lines.sort().join('\n')}\n`).toMatchFileSnapshot('__snapshots__/commands.txt');
});

test('no two handlers answer to the same name', () => {
  const names = HANDLERS.map(({ kind, name }) => `${kind} ${name}`);
  expect([...new Set(names)]).toEqual(names);
});

test('every command that has a handler is registered', () => {
  const registered = definitionsOf(HANDLERS)
    .flatMap((command) => linesOf(command))
    .map((line) => line.split(' (')[0]);
  const handled = HANDLERS.filter(({ kind }) => kind === 'command' || kind === 'menu').map(
    ({ name }) => name,
  );
  expect(registered).toEqual(expect.arrayContaining(handled));
});
