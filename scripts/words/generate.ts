import { readFileSync, writeFileSync } from 'node:fs';
import {
  isWordLanguage,
  WORD_LANGUAGE,
  WORD_LANGUAGES,
  type WordLanguage,
} from '../../src/core/languages/index.ts';
import { CATEGORIES } from '../../src/core/word-choice.ts';
import { MAX_LENGTH, MIN_LENGTH } from '../../src/core/wordle/rules.ts';
import { dataFile } from '../../src/words/data-file.ts';
import { dutch } from './dutch.ts';
import { emojiCategories } from './emoji.ts';
import { english } from './english.ts';
import { familiarity, LEAST_FAMILIARITY } from './familiarity.ts';
import { french } from './french.ts';
import { german } from './german.ts';
import { greek } from './greek.ts';
import { writeLicences } from './licences.ts';
import { portuguese } from './portuguese.ts';
import { lines, spelling, type Vocabulary } from './sources.ts';
import { spanish } from './spanish.ts';

const VOCABULARIES: Record<WordLanguage, () => Vocabulary> = {
  en: english,
  nl: dutch,
  el: greek,
  es: spanish,
  fr: french,
  de: german,
  pt: portuguese,
};

const LONGEST_HANGMAN = 14;
/** In categories.txt, takes a word out of the category that its emoji is in. */
const NO_CATEGORY = 'none';

function generate(language: WordLanguage): void {
  const vocabulary = VOCABULARIES[language]();
  const forms = realSpellings(language, [
    ...chosenSpellings(language, vocabulary),
    ...vocabulary.written,
  ]);
  const accepted = new Map([...realSpellings(language, read(language, 'allow')), ...forms]);
  const spelt = (name: string): string[] =>
    read(language, name).map((word) => spelling(word, language));
  const unfit = new Set([...spelt('deny'), ...spelt('offensive')]);
  const extra = spelt('extra');
  const categories = categorise(language, forms);
  const isFit = (word: string): boolean => !unfit.has(word);
  const inAlphabet = new RegExp(`^[${WORD_LANGUAGE[language].alphabet}]+$`, 'i');
  const upTo = (longest: number, words: string[]): string[] =>
    [...new Set(words)]
      .filter(
        (word) => word.length >= MIN_LENGTH && word.length <= longest && inAlphabet.test(word),
      )
      .sort();
  const unknown = [...extra, ...categories.keys()].filter((word) => !accepted.has(word));
  if (unknown.length > 0)
    throw new Error(`Not in the ${language} dictionary or allow.txt: ${unknown.join(' ')}`);

  const secrets = [...vocabulary.candidates, ...extra].filter(isFit);
  const guesses = upTo(MAX_LENGTH, [...accepted.keys()]);
  const hangman = upTo(LONGEST_HANGMAN, [...secrets, ...categories.keys()].filter(isFit));
  const familiarityOf = familiarity(vocabulary, new Set(extra));
  const familiar = guesses.filter((word) => familiarityOf(word) >= LEAST_FAMILIARITY);

  const write = (name: string, words: string[], labelOf?: (word: string) => unknown): void => {
    const entries = words.map((word) =>
      [accepted.get(word) ?? word, labelOf?.(word)].filter(Boolean).join('\t'),
    );
    writeFileSync(dataFile(language, name), `${entries.join('\n')}\n`);
    console.log(`data/${language}/${name}.txt: ${entries.length} words`);
  };
  write('guesses', guesses);
  write('answers', upTo(MAX_LENGTH, secrets));
  write('hangman', hangman, (word) => categories.get(word));
  write('familiar', familiar, familiarityOf);
  writeLicences(language, vocabulary.notices);
}

/** Where words fold alike, the edited lists say which is meant: Regen, and not regen. */
function chosenSpellings(language: WordLanguage, { written }: Vocabulary): string[] {
  const listed = new Set([...written, ...read(language, 'allow')]);
  const edited = [...read(language, 'extra'), ...read(language, 'categories')];
  return edited.map((line) => line.replace(/\t.*/, '')).filter((word) => listed.has(word));
}

/** For each folded spelling, the first of the words that has it. */
function realSpellings(language: WordLanguage, written: readonly string[]): Map<string, string> {
  return new Map(written.toReversed().map((word) => [spelling(word, language), word]));
}

function categorise(
  language: WordLanguage,
  forms: ReadonlyMap<string, string>,
): Map<string, string> {
  const categories = new Map<string, string>(
    emojiCategories(language).filter(([word]) => forms.has(word)),
  );
  for (const line of read(language, 'categories')) {
    const [written = '', label] = line.split('\t');
    const word = spelling(written, language);
    const category = CATEGORIES.find((each) => each === label);
    if (category) categories.set(word, category);
    else if (label === NO_CATEGORY) categories.delete(word);
    else throw new Error(`Unknown category in ${language}/categories.txt: ${line}`);
  }
  return categories;
}

function read(language: WordLanguage, name: string): string[] {
  return lines(readFileSync(dataFile(language, name)));
}

const named = process.argv.slice(2).filter(isWordLanguage);
for (const language of named.length > 0 ? named : WORD_LANGUAGES) generate(language);
