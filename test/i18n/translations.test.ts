import { readdirSync } from 'node:fs';
import { Locale } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { translations } from '../../src/commands/kit/localised.ts';
import { languageOfLocale, WORD_LANGUAGE, WORD_LANGUAGES } from '../../src/core/languages/index.ts';
import { MESSAGES, TRANSLATIONS, withEnglish } from '../../src/i18n/messages.ts';
import { leavesOf, samplesOf } from './samples.ts';

/** Without the names of commands, options and files, which no language translates. */
const wordsOf = (text) => text.replace(/`[^`]*`/g, '').match(/\p{L}{2,}/gu) ?? [];

test('every folder of texts is a language that the bot speaks', () => {
  const folders = readdirSync(new URL('../../src/i18n', import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== 'shared')
    .map(({ name }) => name);
  expect(folders.sort()).toEqual(['en', ...Object.keys(TRANSLATIONS)].sort());
  expect(WORD_LANGUAGES).toEqual(expect.arrayContaining(folders));
});

test('a text that a language lacks is English, and the rest of its group stays', () => {
  const own = { general: { trouble: { slow: 'Trop lent.' } } };
  const { general, wordle } = withEnglish(own);
  expect(general.trouble).toEqual({ ...MESSAGES.en.general.trouble, slow: 'Trop lent.' });
  expect(wordle.guessesLeft(2)).toBe(MESSAGES.en.wordle.guessesLeft(2));
});

test.each([
  ['nl', ['nl']],
  ['es', ['es-ES', 'es-419']],
  ['pt', ['pt-BR']],
])('%s is spoken in %j', (language, locales) => {
  expect(locales.map(languageOfLocale)).toEqual(locales.map(() => language));
});

test("every locale is one of Discord's, and a translated one has its commands", () => {
  const localesOf = (codes) => codes.flatMap((code) => WORD_LANGUAGE[code].locales);
  expect(Object.values(Locale)).toEqual(expect.arrayContaining(localesOf(WORD_LANGUAGES)));
  expect(Object.keys(translations((t) => t.commands.wordle)).sort()).toEqual(
    localesOf(Object.keys(TRANSLATIONS)).sort(),
  );
});

describe.each(Object.keys(TRANSLATIONS))('%s', (language) => {
  const samples = samplesOf(language);
  const t = MESSAGES[language];

  // The bot runs without them, in English. This is the translator's list of what is left to do.
  test('lacks no text', () => {
    const own = new Set(leavesOf(TRANSLATIONS[language]).map(([key]) => key));
    expect(samples.map(({ key }) => key).filter((key) => !own.has(key))).toEqual([]);
  });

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
  ['ja', undefined],
  [null, undefined],
])("Discord's locale %s is the language %s", (locale, language) => {
  expect(languageOfLocale(locale)).toBe(language);
});
