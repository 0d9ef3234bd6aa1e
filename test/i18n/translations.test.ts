import { describe, expect, test } from 'vitest';
import { languageOfLocale, MESSAGES } from '../../src/i18n/messages.ts';
import { samplesOf } from './samples.ts';

const WORDLESS = ['hangman.chancesLeft', 'help.title', 'share.alt'];
const SAME_AS_ENGLISH = { nl: [...WORDLESS, 'hangman.hint', 'hangman.letters'], el: WORDLESS };

const keysOf = (samples) => samples.map(({ key }) => key).sort();

describe.each(['nl', 'el'])('%s', (language) => {
  const samples = samplesOf(language);
  const t = MESSAGES[language];

  test('translates every message but the few that read the same', () => {
    const same = samples.filter(({ text, english }) => text === english);
    expect(keysOf(same)).toEqual(SAME_AS_ENGLISH[language].toSorted());
  });

  test('has a text for every message, and no others in the help', () => {
    expect(samples.filter(({ text }) => !text || /undefined|NaN|\[object/.test(text))).toEqual([]);
    expect(t.help.sections).toHaveLength(MESSAGES.en.help.sections.length);
  });

  test('shows every argument that a message is given', () => {
    const dropping = samples.filter(({ text, given }) => given.some((arg) => !text.includes(arg)));
    expect(dropping).toEqual([]);
  });

  test('leaves the names of commands and options in English', () => {
    const names = /`[a-z/][a-z -]*`|\/(?:wordle|hangman) [a-z]+/g;
    const renaming = samples.filter(({ text, english }) =>
      english.match(names)?.some((name) => !text.includes(name)),
    );
    expect(renaming).toEqual([]);
  });

  test('calls a button by its label', () => {
    for (const { howTo, howToWithoutChat } of [t.hangman, t.together]) {
      expect(howTo).toContain(t.wordle.guessButton);
      expect(howToWithoutChat).toContain(t.wordle.guessButton);
    }
    expect(t.privacy.deleted).toContain(t.privacy.optOutButton);
  });

  test('formats numbers and dates in its own locale', () => {
    expect(languageOfLocale(t.general.locale)).toBe(language);
  });
});

describe('Greek spelling', () => {
  const samples = samplesOf('el');

  test('every message with words in it has Greek ones', () => {
    const others = samples.filter(({ text }) => !/\p{Script=Greek}/u.test(text));
    expect(keysOf(others)).toEqual([...WORDLESS, 'general.locale'].sort());
  });

  test.each([
    ['a Latin look-alike in a Greek word', /[a-z]\p{Script=Greek}|\p{Script=Greek}[a-z]/iu],
    ['a final sigma inside a word', /ς\p{L}/u],
    ['an ordinary sigma at the end of a word', /σ(?![\p{L}’])/u],
    ['a Latin question mark', /\p{L}\?/u],
  ])('no message has %s', (_, mistake) => {
    expect(samples.filter(({ text }) => mistake.test(text))).toEqual([]);
  });
});

test.each([
  ['en-GB', 'en'],
  ['en-US', 'en'],
  ['nl', 'nl'],
  ['el', 'el'],
  ['es-ES', undefined],
  [null, undefined],
])("Discord's locale %s is the language %s", (locale, language) => {
  expect(languageOfLocale(locale)).toBe(language);
});
