import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { languageOfLocale, MESSAGES } from '../../src/i18n/messages.ts';
import { samplesOf } from './samples.ts';

const TRANSLATIONS = Object.keys(MESSAGES).filter((language) => language !== 'en');

/** Without the names of commands, options and files, which no language translates. */
const wordsOf = (text) => text.replace(/`[^`]*`/g, '').match(/\p{L}{2,}/gu) ?? [];

test('every folder of texts is a language that the bot speaks', () => {
  const folders = readdirSync(new URL('../../src/i18n', import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== 'shared')
    .map(({ name }) => name);
  expect(folders.sort()).toEqual(Object.keys(MESSAGES).sort());
});

describe.each(TRANSLATIONS)('%s', (language) => {
  const samples = samplesOf(language);
  const t = MESSAGES[language];

  // A word or two, such as "Hint", can be the same in two languages.
  test('leaves no sentence in English', () => {
    const same = samples.filter(({ text, english }) => text === english);
    expect(same.filter(({ text }) => wordsOf(text).length > 2)).toEqual([]);
  });

  test('has a text for every message', () => {
    expect(samples.filter(({ text }) => !text || /undefined|NaN|\[object/.test(text))).toEqual([]);
  });

  test('shows every argument that the English shows', () => {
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
    expect(new Intl.Locale(t.general.locale).language).toBe(language);
  });
});

describe('Greek spelling', () => {
  const samples = samplesOf('el');

  test('every message with words in it has Greek ones', () => {
    const others = samples.filter(({ text }) => !/\p{Script=Greek}/u.test(text));
    expect(others.filter(({ text }) => wordsOf(text).length > 0).map(({ key }) => key)).toEqual([
      'general.locale',
    ]);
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
