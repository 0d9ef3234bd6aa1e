import { list } from './grammar.ts';

export const coach = {
  command: 'Have any Wordle game analysed, also one that you played elsewhere',
  button: 'Analyse',
  title: 'Your game, analysed',
  summary: (skill: number, luck: number) => `Skill ${skill} · Luck ${luck}`,
  labels: { left: 'Left', skill: 'Skill', luck: 'Luck' },
  legend: 'Skill is how good a guess was, luck how kind its colours were. Both run from 0 to 99.',
  /** Each gets the solver's word. */
  verdicts: {
    onlyWord: (_best: string) => 'No other familiar word was left.',
    lastChance: (_best: string) =>
      'On the last turn only a word that fits can win, and this was as good as any.',
    best: (_best: string) => 'As good as any guess.',
    bestProbe: (_best: string) => 'It could not win, but was as good a choice as any.',
    luckyWin: (best: string) => `A gamble that came off; I would have tried ${best}.`,
    couldNotWin: (best: string) =>
      `On the last turn only a word that fits the clues can win, such as ${best}.`,
    wasted: (best: string) =>
      `It could not win and ruled nothing out. ${best} was the one to play.`,
    fairTry: (best: string) => `A good try that fitted every clue, though ${best} was likelier.`,
    longShot: (best: string) => `It fitted the clues, but ${best} was far likelier.`,
    good: (best: string) => `A good guess; ${best} was a little better.`,
    noChance: (best: string) => `It could not win, and ${best} could.`,
    luckyMarks: (best: string) => `It worked out this time, but ${best} usually rules out more.`,
    toldLess: (best: string) => `${best} would have told you more.`,
    slower: (best: string) => `${best} usually wins sooner from here.`,
  },
  solved: 'Solved!',
  wordsLeft: (words: readonly string[]) => `That left ${list(words)}.`,
  manyLeft: (amount: string) => `That left ${amount} words.`,
  stepAlt: (guess: string, left: number, skill: number, luck: number) =>
    `${guess}: ${left} left, skill ${skill}, luck ${luck}.`,
  nothingToAnalyse: 'There are no guesses to analyse.',
  formTitle: 'Analyse a game',
  answerLabel: 'The answer',
  guessesLabel: 'Your guesses, in order',
  guessesHint: 'With spaces between them, or one a line. Include the winning guess.',
  languageLabel: 'Language of the word',
  modeLabel: 'Mode',
  modes: { normal: 'Normal', hard: 'Hard mode' },
  answerLength: (fewest: number, most: number) =>
    `The answer must be one word of ${fewest} to ${most} letters.`,
  unknownAnswer: (language: string) =>
    `The answer is not in my word list (${language}). Check its spelling and the language.`,
  tooManyGuesses: (most: number) => `A game has at most ${most} guesses.`,
  afterWin: (place: number) => `Guess ${place} is the answer, so no guess can follow it.`,
  badGuess: (place: number, reason: string) => `Guess ${place}: ${reason}`,
};
