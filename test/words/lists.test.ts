import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { WORD_LANGUAGE, WORD_LANGUAGES } from '../../src/core/languages/index.ts';
import { CATEGORIES } from '../../src/core/word-choice.ts';
import * as files from '../../src/words/data-file.ts';
import * as lists from '../../src/words/lists.ts';
import { isOffensive } from '../../src/words/offensive.ts';

const LENGTHS = [4, 5, 6, 7, 8];

/** The lists are large, so each is read once. */
function once(read) {
  const known = {};
  return (...args) => {
    known[args] ??= read(...args);
    return known[args];
  };
}
const { dataFile, foldAll, readOfLength, readWritten } = files;
const readWords = once(files.readWords);
const answers = once(lists.answers);
const hangmanWords = once(lists.hangmanWords);
const readDictionary = once(lists.readDictionary);

describe.each(WORD_LANGUAGES)('the %s lists', (language) => {
  const allAnswers = () => LENGTHS.flatMap((length) => answers(language, length));
  const misspelt = (words, length) => {
    const spelling = new RegExp(`^[${WORD_LANGUAGE[language].alphabet}]{${length}}$`);
    return words.filter((word) => !spelling.test(word));
  };

  it('have enough five-letter answers', () => {
    expect(answers(language, 5).length).toBeGreaterThanOrEqual(500);
  });

  it.each(LENGTHS)(
    'accept each of 300 or more answers of %i letters as a guess',
    async (length) => {
      const guesses = await readDictionary(language, length);
      expect(answers(language, length).length).toBeGreaterThanOrEqual(300);
      expect(answers(language, length).filter((word) => !guesses.has(word))).toEqual([]);
    },
  );

  it.each(LENGTHS)('give guesses of %i plain capitals', (length) => {
    expect(misspelt(foldAll(language, readOfLength(language, 'guesses', length)), length)).toEqual(
      [],
    );
  });

  it('give hangman words of 4 to 14 letters', () => {
    const words = hangmanWords(language);
    expect(words.length).toBeGreaterThan(3000);
    expect(misspelt(words, '4,14')).toEqual([]);
  });

  it.each(['guesses', 'answers', 'hangman', 'familiar'])(
    'keep %s.txt in folded order, with no word twice',
    (name) => {
      const words = readWords(language, name);
      expect(words.filter((word, index) => index > 0 && word <= words[index - 1])).toEqual([]);
    },
  );

  it('count every answer as familiar', () => {
    const familiar = new Set(readWords(language, 'familiar'));
    expect(allAnswers().filter((word) => !familiar.has(word))).toEqual([]);
  });

  it('never make a denied or offensive word the secret', () => {
    const secrets = new Set([...allAnswers(), ...hangmanWords(language)]);
    const offensive = WORD_LANGUAGES.flatMap((ofServer) =>
      foldAll(language, readWritten(ofServer, 'offensive', /.+/g)).filter(
        (word) => secrets.has(word) && isOffensive(word, language, ofServer),
      ),
    );
    expect(readWords(language, 'deny').filter((word) => secrets.has(word))).toEqual([]);
    expect(offensive).toEqual([]);
  });

  it.each(CATEGORIES)('have 50 or more hangman words for %s', (category) => {
    const all = new Set(hangmanWords(language));
    const words = hangmanWords(language, category);
    expect(words.length).toBeGreaterThanOrEqual(50);
    expect(words.filter((word) => !all.has(word))).toEqual([]);
  });

  it('were generated after the last addition to allow.txt and extra.txt', () => {
    const missing = new Set(readWords(language, 'allow'));
    for (const word of readWords(language, 'guesses')) missing.delete(word);
    expect([...missing]).toEqual([]);
    const secrets = new Set(hangmanWords(language));
    expect(readWords(language, 'extra').filter((word) => !secrets.has(word))).toEqual([]);
  });

  it('call no word both offensive and harmless', () => {
    const offensive = readWords(language, 'offensive', /.+/g);
    expect(readWords(language, 'harmless').filter((word) => offensive.includes(word))).toEqual([]);
  });

  it('credit each package whose licence they carry', () => {
    const licences = dataFile(language, 'LICENSES');
    const notice = readFileSync(new URL('NOTICE.md', licences), 'utf8');
    const packages = readFileSync(licences, 'utf8').match(/(?<=^===== )(?:@[\w-]+\/)?[\w-]+/gm);
    expect(packages.filter((name) => !notice.includes(`\`${name}\``))).toEqual([]);
  });

  it('have a keyboard with each letter once', () => {
    const { alphabet, keyboard } = WORD_LANGUAGE[language];
    expect([...keyboard.join('')].sort()).toEqual([...alphabet].sort());
  });
});

it('counts a word at its folded length, and at no other', () => {
  expect(answers('de', 7)).toContain('STRASSE');
  expect(answers('de', 6)).not.toContain('STRASSE');
  expect(answers('fr', 5)).toContain('COEUR');
});

describe('readDictionary', () => {
  it.each([
    ['en', 'salet'],
    ['en', 'mochi'],
    ['en', 'hygge'],
    ['en', 'elven'],
    ['en', 'tased'],
    ['en', 'colour'],
    ['en', 'color'],
    ['nl', 'reëel'],
    ['nl', 'ĳzer'],
    ['el', 'λόγος'],
    ['el', 'προϊόν'],
    ...['mujer', 'niños', 'comió', 'hablé', 'rojas', 'canción'].map((word) => ['es', word]),
    ...['femme', 'cœur', 'coeur', 'allées', 'étais', 'chevaux'].map((word) => ['fr', word]),
    ...['schon', 'schön', 'Straße', 'STRASSE', 'komm', 'älter', 'Tages'].map((word) => [
      'de',
      word,
    ]),
    ...['mulher', 'maçãs', 'falou', 'livro', 'belas', 'fizemos'].map((word) => ['pt', word]),
  ])('in %s has %s', async (language, typed) => {
    const word = WORD_LANGUAGE[language].fold(typed);
    expect((await readDictionary(language, word.length)).has(word)).toBe(true);
  });

  it.each([
    ['en', 'AEIOU'],
    ['en', 'FIETS'],
    ['nl', 'PARIJS'],
    ['el', 'LOGOS'],
    ['es', 'SENOR'],
    ['de', 'KONIG'],
  ])('in %s lacks %s', async (language, word) => {
    expect((await readDictionary(language, word.length)).has(word)).toBe(false);
  });

  it.each(['el', 'de'])(
    'in %s loses no word between two pieces, and lets other work in',
    async (language) => {
      let turns = 0;
      const turn = () => {
        turns++;
        next = setImmediate(turn);
      };
      let next = setImmediate(turn);
      const dictionary = await lists.readDictionary(language, 6);
      clearImmediate(next);
      const words = foldAll(language, readOfLength(language, 'guesses', 6));
      expect(words.filter((word) => !dictionary.has(word))).toEqual([]);
      expect(turns).toBeGreaterThan(1);
    },
  );

  it('has a denied word, though it is never the answer', async () => {
    expect((await readDictionary('en', 5)).has('SLEPT')).toBe(true);
    expect(answers('en', 5)).not.toContain('SLEPT');
  });
});

it.each([
  ['en', 'animals', 'RACCOON', 'PIZZA'],
  ['en', 'food', 'PIZZA', 'TEAPOT'],
  ['nl', 'travel', 'PASPOORT', 'OLIEVAT'],
  ['el', 'objects', 'ΨΑΛΙΔΙ', 'ΓΑΤΑ'],
  ['es', 'animals', 'ARAÑA', 'PLUMA'],
  ['fr', 'food', 'OEUF', 'TASSE'],
  ['de', 'travel', 'FÄHRE', 'KÄSE'],
  ['pt', 'objects', 'LAPIS', 'LINK'],
])('in %s, the category %s has %s and not %s', (language, category, member, stranger) => {
  expect(hangmanWords(language, category)).toContain(member);
  expect(hangmanWords(language, category)).not.toContain(stranger);
});

// Regenerating the lists from newer sources must not change the daily game unnoticed.
it.each([
  ['en', '9d056974e6c2'],
  ['nl', '4456925c5e99'],
  ['el', 'ee27a8bf28f9'],
  ['es', '2a2419fc363b'],
  ['fr', '4398b1701040'],
  ['de', '30ad011ee452'],
  ['pt', 'e9bd79afd90b'],
])('the %s daily answers are as they were', (language, digest) => {
  const hash = createHash('sha256').update(answers(language, 5).join());
  expect(hash.digest('hex').slice(0, 12)).toBe(digest);
});
