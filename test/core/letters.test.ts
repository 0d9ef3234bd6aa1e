import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  alphabetOf,
  capitals,
  characters,
  fold,
  isLetter,
  isWord,
} from '../../src/core/letters.ts';

const anyText = fc.string({
  unit: fc.oneof(
    fc.constantFrom(...'aßĳİǆΐςάйñ\u0301\u0308 1'),
    fc.string({ unit: 'binary', maxLength: 1 }),
  ),
});
const CASED_LETTERS = Array.from({ length: 0x1f000 }, (_, code) =>
  String.fromCodePoint(code),
).filter((letter) => /\p{LC}/u.test(letter));

describe('characters', () => {
  it.each([
    ['', []],
    ['a b\n', ['a', ' ', 'b', '\n']],
    ['n\u0303o', ['ñ', 'o']],
    ['q\u0323\u0301x', ['q\u0323\u0301', 'x']],
    ['𐐷🟩', ['𐐷', '🟩']],
  ])('splits %j into tiles', (text, tiles) => {
    expect(characters(text)).toEqual(tiles);
  });

  it('loses nothing, and splits composed and decomposed text alike', () => {
    fc.assert(
      fc.property(anyText, (text) => {
        expect(characters(text).join('')).toBe(text.normalize('NFC'));
        expect(characters(text.normalize('NFD'))).toEqual(characters(text));
      }),
    );
  });
});

describe('isWord', () => {
  it.each(['a', 'Straße', 'λόγος', 'слово', 're\u0308el', '言葉'])('accepts %s', (text) => {
    expect(isWord(text)).toBe(true);
  });

  it.each(['', 'r4d4r', 'a b', 'a\n', "it's", 'a-b', '\u0301a', '🟩', 'Ⅳ'])(
    'refuses %j',
    (text) => {
      expect(isWord(text)).toBe(false);
    },
  );
});

describe('capitals and fold', () => {
  it.each([
    ['radar', 'RADAR', 'RADAR'],
    ['λόγος', 'ΛΟΓΟΣ', 'ΛΟΓΟΣ'],
    ['Ώρα', 'ΩΡΑ', 'ΩΡΑ'],
    ['ταΐζω', 'ΤΑΪΖΩ', 'ΤΑΙΖΩ'],
    ['reëel', 'REËEL', 'REEEL'],
    ['nin\u0303o', 'NIÑO', 'NINO'],
    ['café', 'CAFÉ', 'CAFE'],
    ['ĳs', 'ĲS', 'IJS'],
    ['maße', 'MAßE', 'MASSE'],
    ['MAẞE', 'MAßE', 'MASSE'],
    ['bœuf', 'BŒUF', 'BOEUF'],
    ['Łódź', 'ŁÓDŹ', 'LODZ'],
    ['smørrebrød', 'SMØRREBRØD', 'SMORREBROD'],
    ['йод', 'ЙОД', 'ЙОД'],
    ["it's 4", "IT'S 4", "IT'S 4"],
  ])('turn %s into %s and %s', (text, capitalised, folded) => {
    expect(capitals(text)).toBe(capitalised);
    expect(fold(text)).toBe(folded);
  });

  it('keeps each cased letter of Unicode on one tile, whichever case it came in', () => {
    const faulty = CASED_LETTERS.filter(
      (letter) =>
        !isLetter(capitals(letter)) || capitals(letter.toLowerCase()) !== capitals(letter),
    );
    expect(faulty).toEqual([]);
  });

  it.each([capitals, fold])('changes nothing the second time (%#)', (convert) => {
    fc.assert(
      fc.property(anyText, (text) => {
        expect(convert(convert(text))).toBe(convert(text));
        expect(convert(text.normalize('NFD'))).toBe(convert(text));
      }),
    );
  });
});

describe('alphabetOf', () => {
  it.each([
    ['ICE-CREAM 2', 'latin'],
    ['ΛΟΓΟΣ', 'greek'],
    ['СЛОВО', 'cyrillic'],
    ['言葉', 'other'],
    ['ΛOGOΣ', undefined],
    ['42', undefined],
  ])('finds %s to be %s', (text, alphabet) => {
    expect(alphabetOf(text)).toBe(alphabet);
  });
});
