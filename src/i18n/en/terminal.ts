import { WORD_LANGUAGES } from '../../core/languages/index.ts';

// Scripts read these programs' output, so it is English only and its fixed lines never change.

const letters = (count: number): string => `${count} ${count === 1 ? 'letter' : 'letters'}`;

export const commandLine = {
  unknownOption: (option: string): string => `unknown option ${option}`,
  missingValue: (option: string): string => `${option} needs a value`,
};

export const wordFile = {
  unreadable: (file: string): string => `${file} does not exist or is not readable`,
  tooLarge: (file: string, megabytes: number): string => `${file} is over ${megabytes} MB`,
  notText: (file: string): string => `${file} has no words that can be read: save it as UTF-8 text`,
};

export const wordle = {
  usage: 'Usage: wordle [-c] [-l] [-d <int>] [-s <int>] <word> <file>',
  operands: (count: number): string => `expected 2 operands, a word and a file, but got ${count}`,
  pixels: (option: string, value: string, limit: number): string =>
    `${option} must be a whole number from 1 to ${limit} without leading zeros, not "${value}"`,
  notAWord: (word: string): string => `the word must be all letters, not "${word}"`,
  noGuess: (file: string): string => `${file} holds no guess`,
  lineNotLetters: (line: number): string => `line ${line} is not all letters`,
  lineLength: (line: number, got: number, word: string, wanted: number): string =>
    `line ${line} has ${letters(got)}, ${word} has ${wanted}`,
};

export const hangman = {
  usage: `Usage: hangman [--language ${WORD_LANGUAGES.join('|')}] [--host] [words-file]`,
  unknownLanguage: (code: string): string => `unknown language "${code}"`,
  operands: (count: number): string => `expected at most one file, but got ${count}`,
  noWords: (file: string): string => `${file} has no words in it`,
  askSecret: 'type the word to guess (it will not be shown)',
  secretRule: 'the word must be letters of one alphabet',
  chances: (count: number): string => `you have ${count} chance(s) remaining!`,
  guessed: (guesses: readonly string[]): string =>
    ['you have guessed so far:', ...guesses].join(' '),
  askGuess: 'enter a character',
  wrongInput: 'Wrong input',
  otherAlphabet: 'the word is in another alphabet: switch keyboards',
  alreadyTried: (guess: string): string => `you already tried ${guess}`,
  won: (word: string): string => `The word is: ${word}\nYOU WON`,
  lost: (word: string): string => `Game over!!\nThe word was: ${word}`,
  inputEnded: 'the input ended before the round did',
};
