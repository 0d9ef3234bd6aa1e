import { expect, it } from 'vitest';
import { bareAnswer, isRemark } from '../../src/core/typed-answer.ts';

it.each([
  'apple',
  ' apple!!! ',
  'apple,',
  'apple 🎉',
  '🍎apple👍🏽',
  '❤️ apple 👨‍👩‍👧 🇳🇱',
  'apple <:party_parrot:123456>',
  'apple :tada:',
  '"apple"',
  '“apple”?',
  '«apple»;',
  '**apple**',
  '__*apple*__!',
  '`apple`',
  '||apple||',
  '> apple',
  '(apple)',
  'apple :)',
  'apple:D',
  'apple ;-P',
  'apple xD',
  'apple <3',
  'apple ^^',
  '\\o/ apple…',
  '**"apple"**, :D 🎉',
])('%s is the answer apple', (typed) => {
  expect(bareAnswer(typed)).toBe('apple');
});

it.each([
  ['Monsters, Inc.', 'Monsters, Inc'],
  ['Mission:Possible', 'Mission:Possible'],
  ['is it apple?', 'is it apple'],
  [':D', ''],
  ['o/', ''],
  ['🤔', ''],
])('%s leaves "%s"', (typed, bare) => {
  expect(bareAnswer(typed)).toBe(bare);
});

it.each([
  [['en'], 'lol Nice hahaha hmmm yess niiice', 'crane supper jammer'],
  [['nl', 'el'], 'jammer ΜΠΡΑΒΟ χαχαχα', 'hemel nice'],
])('in %j, "%s" are remarks and "%s" are words', (spoken, remarks, words) => {
  const all = `${remarks} ${words}`.split(' ');
  expect(all.filter((word) => !isRemark(word, spoken))).toEqual(words.split(' '));
});
