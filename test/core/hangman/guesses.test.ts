import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { couldBeAnswer, judgeChat, readGuess } from '../../../src/core/hangman/guesses.ts';
import { languagesInPlay } from '../../../src/core/languages/index.ts';

const game = (word, tried = '', language = 'en') => ({
  word,
  language,
  guesses: tried.match(/\S+/g) ?? [],
});

function guessesInChat(state, text, repliesTo) {
  const spoken = languagesInPlay(state.language);
  const verdict = judgeChat(state, text, repliesTo, spoken);
  if (verdict === 'no' || (verdict === 'perhaps' && !couldBeAnswer(state, text))) return '';
  const read = readGuess(state, text, spoken);
  return read.ok ? read.guess : read.code;
}

describe('chat', () => {
  it.each([
    ['PLANET', '', ' x ', 'none', 'X'],
    ['PLANET', '', 'é?', 'none', 'E'],
    ['PLANET', '', '**e** 🤞', 'board', 'E'],
    ['PLANET', '', 'k', 'other', ''],
    ['PLANET', '', '<@12> k', 'none', ''],
    ['PLANET', '', ':D', 'none', ''],
    ['PLANET', '', 'B)', 'none', ''],
    ['PLANET', '', '-a', 'none', ''],
    ['PLANET', '', '', 'board', ''],
    ['PLANET', '', 'λ', 'none', 'other-alphabet'],
    ['PLANET', 'X', 'x', 'none', 'already-tried'],
    ['PLANET', '', 'lol', 'board', ''],
    ['OWL', '', 'lol', 'board', ''],
    ['MICE', 'I C E', 'nice', 'board', ''],
    ['NICE', '', 'nice', 'board', 'NICE'],
    ['PLANET', '', 'Planet 🎉', 'other', 'PLANET'],
    ['PLANET', '', '<@12> planet :P', 'none', 'PLANET'],
    ['PLANET', '', 'p l a n e t', 'none', 'PLANET'],
    ['PLANET', '', 'rocket', 'board', ''],
    ['MOSS', '', 'bruh', 'board', ''],
    ['MESS', 'E', 'yess', 'board', ''],
    ['MESS', 'E S', 'yess', 'board', ''],
    ['MESS', 'E S', 'less', 'board', 'LESS'],
    ['PLANET', 'P', 'rocket', 'board', ''],
    ['PLANET', '', 'πλοίου', 'board', ''],
    ['PLANET', 'P L', 'plates', 'none', ''],
    ['PLANET', 'P L A', 'plates', 'none', 'PLATES'],
    ['PLANET', 'P L A', 'plates', 'other', ''],
    ['PLANET', 'P L A', 'please', 'none', ''],
    ['PLANET', 'P L A S', 'plates', 'none', ''],
    ['PLANET', 'P L A', 'plazas', 'none', ''],
    ['PLANET', 'P L A', 'plate', 'board', ''],
    ['PLANET', 'P L A', 'pla tes', 'board', ''],
    ['PLANET', '', 'is it planet?', 'none', 'PLANET'],
    ['PLANET', '', "oh I think it's planet lol", 'other', 'PLANET'],
    ['THE WELL', '', 'is it the well haha', 'none', 'THE WELL'],
    ['PLANET', 'P L A', 'is it plates?', 'board', ''],
    ['PLANET', '', 'rocket planet plates', 'board', ''],
    ['PLANET', '', 'mars is a planet', 'none', ''],
    ['ROMEO + JULIET', '', 'romeo and juliet', 'none', 'ROMEO + JULIET'],
    ['STRAßE', '', 'strasse', 'none', 'STRASSE'],
    ['SMØRREBRØD', '', 'smorrebrod', 'none', 'SMORREBROD'],
    ['ICE-CREAM', '', 'ice cream', 'none', 'ICE-CREAM'],
    ['ICE CREAM', 'I C E A', 'ice clean', 'board', 'ICE CLEAN'],
    ['ICE CREAM', '', 'good luck', 'board', ''],
    ['TOY STORY 3', '', 'toy story', 'none', 'TOY STORY 3'],
    ['TOY STORY 3', '', 'Toy Story 3!', 'none', 'TOY STORY 3'],
    ['TOY STORY 3', 'T O', 'top story 3', 'board', 'TOP STORY 3'],
    ['TOY STORY 3', 'T O', 'Toy Story 2', 'board', 'TOY STORY 2'],
    ['MONSTERS, INC.', '', '"monsters inc"', 'none', 'MONSTERS, INC.'],
    ['ROCK & ROLL', '', 'rock and roll', 'none', 'ROCK & ROLL'],
    ['ROCK & ROLL', '', "rock 'n' roll", 'none', 'ROCK & ROLL'],
    ['MANANA', '', 'mañana', 'none', 'MANANA'],
    ['PLANET', '', 'ij', 'none', ''],
    ['PLANET', '', 'ß', 'none', 'S'],
    ['BŒUF', '', 'œ', 'none', 'Œ'],
  ])('at %s after "%s": "%s" in reply to %s gives "%s"', (word, tried, text, to, expected) => {
    expect(guessesInChat(game(word, tried), text, to)).toBe(expected);
  });

  it.each([
    ['', 'ij', 'Ĳ'],
    ['', 'Ĳ', 'Ĳ'],
    ['I', 'ij', 'J'],
    ['I J', 'ij', 'already-tried'],
    ['J S', 'ij', 'I'],
  ])('in Dutch after "%s", %s gives %s', (tried, text, expected) => {
    expect(guessesInChat(game('IJS', tried, 'nl'), text, 'none')).toBe(expected);
  });

  it('always lets the answer win, whatever is around it', () => {
    const word = fc.stringMatching(/^[A-Z]{2,8}( [A-Z]{1,8})?$/);
    const around = fc.constantFrom('', '**', '"', ', ', ' :) ', ' :D ', '🎉', ' <:a:1> ', '?!');
    const to = fc.constantFrom('board', 'other', 'none');
    fc.assert(
      fc.property(word, around, around, to, (secret, before, after, repliesTo) => {
        const text = before + secret.toLowerCase() + after;
        expect(guessesInChat(game(secret), text, repliesTo)).toBe(secret);
      }),
    );
  });
});

it.each([
  ['rocket ship', 'ROCKET SHIP'],
  ['Apollo 13!', 'APOLLO 13'],
  ['-a', 'A'],
  ['ij', 'IJ'],
  ['7', 'not-a-guess'],
  ['a7', 'not-a-guess'],
  ['🎉', 'not-a-guess'],
  ['q'.repeat(41), 'not-a-guess'],
  [`z${'\u0353'.repeat(99)}`, 'not-a-guess'],
])('by form or command, %s gives %s', (text, expected) => {
  const read = readGuess(game('PLANET'), text, ['en']);
  expect(read.ok ? read.guess : read.code).toBe(expected);
});
