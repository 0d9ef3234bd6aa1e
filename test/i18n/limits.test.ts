import { describe, expect, test } from 'vitest';
import { commandList } from '../../playground/stand-in/rules/commands.ts';
import { definitionsOf } from '../../src/commands/definitions.ts';
import { HANDLERS } from '../../src/commands/features.ts';
import { MESSAGES } from '../../src/i18n/messages.ts';
import { samplesOf } from './samples.ts';

const LIMITS = [
  // Discord's own.
  ['a description', 100, /^commands\.|(command|Option)$/i],
  ['a choice', 100, /\.(categories|difficulties|periods|colourNames|sceneNames)\./],
  ["a form's title or label", 45, /(formTitle|Label)$/i],
  ["a form field's description", 100, /Hint$/],
  // What a phone has room for.
  ['a line of the menu', 32, /^help\.entries\..*\.about$/],
  ['a button', 22, /button$/i],
];

describe.each(Object.keys(MESSAGES))('%s', (language) => {
  const samples = samplesOf(language);

  test.each(LIMITS)('%s has at most %i characters', (_, limit, keys) => {
    const limited = samples.filter(({ key }) => keys.test(key));
    expect(limited).not.toEqual([]);
    expect(limited.filter(({ text }) => text.length > limit)).toEqual([]);
  });
});

test("the translated commands keep Discord's rules, such as 8,000 characters each", () => {
  expect(commandList.safeParse(definitionsOf(HANDLERS)).error).toBeUndefined();
});
