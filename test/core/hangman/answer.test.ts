import { expect, it } from 'vitest';
import { isAnswer } from '../../../src/core/hangman/answer.ts';
import { languagesInPlay } from '../../../src/core/languages/index.ts';

const wins = (word, text, language = 'en', board = language) =>
  isAnswer({ word, language }, text, languagesInPlay(language, board));

it.each([
  ['Pride and Prejudice', 'Pride & Prejudice'],
  ['Pride & Prejudice', 'pride and prejudice'],
  ['Pride & Prejudice', 'pride prejudice'],
  ['Toy Story 3', 'toy story three'],
  ['Toy Story 3', 'Toy Story III'],
  ['Toy Story 3', 'could it be toy story 3?'],
  ['Toy Story 3', '<@12> toystory3 <3'],
  ['Rocky II', 'rocky 2'],
  ['Rocky II', 'rocky two'],
  ["Ocean's Eleven", 'oceans 11'],
  ['2001: A Space Odyssey', 'a space odyssey'],
  ['It', '**it**!'],
  ['Hard', 'is it hard'],
  ['Piñata', 'pinata'],
  ['bœuf', 'boeuf'],
  ['Łódź', 'lodz'],
  ['fiets', 'is het fiets?', 'nl'],
  ['planet', 'is het planet?', 'en', 'nl'],
  ['Suske en Wiske', 'suske & wiske', 'nl'],
  ['σκύλος', 'μήπως είναι σκύλος;', 'el'],
])('%s is won by "%s"', (...question) => {
  expect(wins(...question)).toBe(true);
});

it.each([
  ['Toy Story 3', 'Toy Story 2'],
  ['Toy Story 3', 'toy story two'],
  ['Toy Story 3', 'Toy Story 33'],
  ['Toy Story', 'Toy Story 2'],
  ['Rocky II', 'rocky'],
  ['Rocky II', 'rocky 3'],
  ['Pride and Prejudice', 'pride prejudice'],
  ['It', 'is it hard'],
  ['It', 'got it'],
  ['seven', '7'],
  ['planet', 'is het planet?'],
  [`up${' 1'.repeat(39)}`, `up${' 1'.repeat(20)} x`],
])('%s is not won by "%s"', (...question) => {
  expect(wins(...question)).toBe(false);
});
