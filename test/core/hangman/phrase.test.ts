import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkPhrase } from '../../../src/core/hangman/phrase.ts';
import { tilesOf } from '../../../src/core/hangman/rules.ts';
import { characters, isLetter } from '../../../src/core/letters.ts';

const check = (typed, hint) => checkPhrase(typed, 'en', hint);

describe('checkPhrase', () => {
  it.each([
    ['Toy Story 3', 'TOY STORY 3'],
    ['Monsters, Inc.', 'MONSTERS, INC.'],
    ['Mamma Mia!', 'MAMMA MIA!'],
    ['Mr. Bean', 'MR. BEAN'],
    ['rock & roll', 'ROCK & ROLL'],
    ['2001: A Space Odyssey', '2001: A SPACE ODYSSEY'],
    ['(500) Days of Summer', '(500) DAYS OF SUMMER'],
    ['WALL·E', 'WALL·E'],
    ['M*A*S*H', 'M*A*S*H'],
    ['Romeo + Juliet', 'ROMEO + JULIET'],
    ['Ocean’s 11', 'OCEAN’S 11'],
    ['mañana', 'MANANA'],
    ['bœuf', 'BOEUF'],
    ['a'.repeat(80), 'A'.repeat(80)],
    ['Ποιος ήρθε;', 'ΠΟΙΟΣ ΗΡΘΕ;'],
  ])('takes %s', (written, word) => {
    expect(check(written)).toEqual({ ok: true, word, written });
  });

  it.each([
    [' crème \u00a0 brûlée\n', 'crème brûlée'],
    ['man\u0303ana', 'mañana'],
    ['\ufeffzero\u200bwidth', 'zerowidth'],
    ['Ĳsland', 'IJsland'],
    ['Hawaiʻi', 'Hawai’i'],
  ])('tidies %j', (typed, written) => {
    expect(check(typed)).toMatchObject({ ok: true, written });
  });

  it.each([
    ['', { code: 'too-short', letters: 0 }],
    ['1917', { code: 'too-short', letters: 0 }],
    ['U2', { code: 'too-short', letters: 1 }],
    [`up${'!'.repeat(79)}`, { code: 'too-long' }],
    ['I 🍕 pizza', { code: 'unshowable', character: '🍕' }],
    ['caf\ufffd', { code: 'unshowable', character: '\ufffd' }],
    [`zalgo${'\u0353'.repeat(9)}`, { code: 'unshowable' }],
    ['abγ', { code: 'mixed-alphabets' }],
  ])('refuses %j', (typed, refusal) => {
    expect(check(typed)).toMatchObject({ ok: false, ...refusal });
  });

  it('gives each written sign a tile, and each letter a key that finds it', () => {
    const text = fc.string({
      unit: fc.constantFrom(...'aÉñßĳİıǆﬁŉ 3!’&-\u0301\u200b'),
      maxLength: 12,
    });
    fc.assert(
      fc.property(text, (typed) => {
        const phrase = check(typed);
        fc.pre(phrase.ok);
        const tiles = tilesOf({ word: phrase.written, language: 'en' });
        expect(tiles.map(({ keys }) => keys.length > 0)).toEqual(
          characters(phrase.written).map(isLetter),
        );
        expect(check(phrase.written)).toEqual(phrase);
      }),
    );
  });
});

describe('a hint', () => {
  it.each([
    ['apple', 'An Apple a day'],
    ['apple', 'apples and pears'],
    ['apple', 'like a pineapple'],
    ['cat', 'I have two cats'],
    ['cat', 'c-a-t'],
    ['mañana', 'MANANA'],
    ['ice cream', 'icecream'],
    ['icecream', 'ice cream'],
    ['Toy Story 3', 'the third toy story'],
    ['The Lion King', 'a king who is a lion'],
    ['Monsters, Inc.', 'about monsters'],
    ['fiets', 'twee fietsen'],
    ['kat', 'een katje', 'nl'],
    ['strawberry', 'strawberries and cream'],
    ['σκύλος', 'η ουρά του σκύλου'],
  ])('gives %s away as "%s"', (word, hint, language = 'en') => {
    expect(checkPhrase(word, language, hint)).toEqual({ ok: false, code: 'hint-spoils' });
  });

  it.each([
    ['art', 'seen at a party'],
    ['cat', 'in no category'],
    ['Toy Story 3', 'A story by Pixar'],
    ['The Lion King', 'The best of Disney'],
    ['apple', '🍏'],
    ['planet', 'no plane gets there'],
  ])('may go with %s as "%s"', (word, hint) => {
    expect(check(word, hint).ok).toBe(true);
  });

  it('has a limit', () => {
    expect(check('apple', 'x'.repeat(200)).ok).toBe(true);
    expect(check('apple', 'x'.repeat(201))).toEqual({ ok: false, code: 'hint-too-long' });
  });
});
