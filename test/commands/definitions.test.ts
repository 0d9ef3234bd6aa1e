import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { definitionsOf } from '../../src/commands/definitions.ts';
import { HANDLERS } from '../../src/commands/features.ts';
import { BUILT_IN } from '../../src/core/dailies/index.ts';

function linesOf(definition, path = '') {
  const { name, type, required, min_value, max_value, options = [] } = definition;
  const here = `${path} ${name}`.trim();
  const range = [min_value, max_value].some((bound) => bound !== undefined)
    ? ` ${min_value ?? ''}..${max_value ?? ''}`
    : '';
  return [
    `${here} (type ${type}${required ? ', required' : ''})${range}`,
    ...valuesOf(definition).map((value) => `${here} = ${value}`),
    ...options.flatMap((option) => linesOf(option, here)),
  ];
}

/** `game` has more values than the 25 choices that Discord allows, so it autocompletes. */
function valuesOf({ name, choices = [], autocomplete }) {
  return name === 'game' && autocomplete
    ? BUILT_IN.games.map(({ id }) => id)
    : choices.map(({ value }) => value);
}

/** An option may become optional, and its range may grow. */
function covers(present, released) {
  const [now, then] = [present, released].map((line) => /^(.*) (\d+)\.\.(\d+)$/.exec(line));
  if (!now || !then) return [released, released.replace(', required', '')].includes(present);
  return now[1] === then[1] && Number(now[2]) <= then[2] && Number(now[3]) >= then[3];
}

// A release adds its new lines to the file. None is ever changed or removed.
test('every released command, option and value still exists', () => {
  const file = readFileSync(new URL('released-commands.txt', import.meta.url), 'utf8');
  const registered = definitionsOf(HANDLERS).flatMap((command) => linesOf(command));
  expect(
    file
      .trim()
      .split('\n')
      .filter((line) => !registered.some((present) => covers(present, line))),
  ).toEqual([]);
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
