import { count } from './grammar.ts';

const ORDINALS = ['1st', '2nd', '3rd', '4th', '5th', '6th', '7th', '8th'];

export const wordle = {
  practiceTitle: (language: string) => `Practice · ${language}`,
  challengeTitle: (language: string) => `Challenge · ${language}`,
  guessesLeft: (left: number) => `${count(left, 'guess', 'guesses')} left.`,
  hardMode: 'Hard mode is on.',
  won: (guesses: number) => `You got it in ${guesses}!`,
  lost: 'Out of guesses.',
  answer: (word: string) => `The word was **${word}**.`,
  streak: (days: number) => `Streak: ${count(days, 'day')}.`,
  nextGame: (when: string) => `Next game ${when}.`,
  nextGameReady: "Today's game is ready.",
  guessButton: 'Guess',
  hardOnButton: 'Turn hard mode on',
  hardOffButton: 'Turn hard mode off',
  yesterdayButton: "Finish yesterday's",
  shareButton: 'Share',
  playButton: 'Play',
  againButton: 'Play again',
  formTitle: 'Your guess',
  formLabel: (length: number) => `A word of ${length} letters`,
  hardTooLate: 'Hard mode can only be turned on before the first guess.',
  notFinished: 'Finish the game first.',
  gameOver: 'This game is over.',
  length: (got: number, wanted: number) =>
    `That has ${count(got, 'letter')}, and the word has ${wanted}.`,
  notLetters: 'A guess may hold letters only.',
  notInList: 'That is not in the word list.',
  alreadyTried: 'That word was already tried.',
  mustKeep: (place: number, letter: string) => `${ORDINALS[place - 1]} letter must be ${letter}.`,
  mustContain: (copies: number, letter: string) =>
    `Guess must contain ${copies === 1 ? letter : `${copies} ${letter}s`}.`,
};

export const together = {
  title: (language: string) => `Wordle together · ${language}`,
  howTo: 'Press Guess, use /wordle guess, or reply to this board.',
  howToWithoutChat: 'Press Guess or use /wordle guess.',
  won: (name: string) => `${name} found it!`,
  played: (word: string) => `**${word}** is on the board.`,
  boardChanged:
    'Someone was quicker and the board has changed. Your guess was not used, so have another look.',
};

export const challenge = {
  formTitle: 'Set a challenge',
  wordLabel: (min: number, max: number) => `A word of ${min} to ${max} letters`,
  wordHint: 'Players see it once their own game ends, and everyone when the challenge closes',
  badLength: (got: number, min: number, max: number) =>
    `That has ${count(got, 'letter')}, and a challenge needs ${min} to ${max}.`,
  badLetters: 'Use letters only, all from A to Z or all Greek.',
  title: (name: string) => `${name} has set a challenge`,
  invitation: (length: number, language: string) =>
    `Find the word: ${length} letters, ${language}.`,
  unlisted: 'It is not in the word list, so it may be a name or slang.',
  closes: (when: string) => `Closes ${when}.`,
  closed: 'This challenge has closed.',
  scores: 'Scores',
  noTakers: 'Nobody has played.',
  playing: 'playing',
  unfinished: 'did not finish',
  set: 'Your challenge is in the channel. It closes in a day.',
  ownWord: 'You set this word, so you cannot play it.',
  closeButton: 'Close',
};

export const coach = {
  button: 'Analyse',
  title: 'Your game, analysed',
  summary: (skill: number, luck: number) => `Skill ${skill} · Luck ${luck}`,
  labels: { left: 'Answers left', solver: 'Solver', skill: 'Skill', luck: 'Luck' },
  legend:
    'Skill: how well a guess narrowed things down compared with the solver. Luck: how kind the colours were. Both run from 0 to 99.',
  step: (step: {
    guess: string;
    before: number;
    after: number;
    best: string;
    skill: number;
    luck: number;
  }) =>
    `${step.guess}: answers left from ${step.before} to ${step.after}, solver ${step.best}, skill ${step.skill}, luck ${step.luck}.`,
  nothingToAnalyse: 'There are no guesses to analyse.',
};
