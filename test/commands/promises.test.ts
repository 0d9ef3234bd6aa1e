import { expect, test } from 'vitest';
import { definitionsOf } from '../../src/commands/definitions.ts';
import { HANDLERS } from '../../src/commands/features.ts';

// Released commands and posted buttons have to keep working: these files may only gain lines.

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
