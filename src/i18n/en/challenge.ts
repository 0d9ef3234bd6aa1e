import { count } from './grammar.ts';

export const challenge = {
  command: 'Set a word for the others to find within a day',
  formTitle: 'Set a challenge',
  wordLabel: (min: number, max: number) => `A word of ${min} to ${max} letters`,
  wordHint: 'Players see it once their own game ends, and everyone when the challenge closes',
  badLength: (got: number, min: number, max: number) =>
    `That has ${count(got, 'letter')}, and a challenge needs ${min} to ${max}.`,
  badLetters: 'Use letters only, all Latin or all Greek.',
  title: (name: string) => `${name} has set a challenge`,
  invitation: (length: number, language: string) =>
    `Find the word: ${length} letters, ${language}.`,
  unlisted: 'It is not in the word list, so it may be a name or slang.',
  closes: (when: string) => `Closes ${when}.`,
  closed: 'This challenge has closed.',
  noTakers: 'Nobody has played.',
  set: 'Your challenge is in the channel. It closes in a day.',
  ownWord: 'You set this word, so you cannot play it.',
  closedTitle: (name: string) => `${name}'s challenge has closed`,
  tooMany: (most: number) =>
    `This channel has ${most} open challenges, which is the most. Close one, or wait until one ends.`,
  noSecondAttempt:
    'You set or played this challenge before you deleted your data, so you cannot play it now.',
  anotherButton: 'Set a challenge',
  closeButton: 'Close',
  pictureTitle: 'Challenge',
  hintLabel: 'A hint for everyone',
  hintTells: 'The hint holds the word itself, and everyone would see it.',
};
