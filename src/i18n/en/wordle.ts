import { count, plural } from './grammar.ts';

const ORDINALS = ['1st', '2nd', '3rd'];

export const wordle = {
  playCommand: "Open or resume today's game, privately",
  hardOption: 'Hard mode: every guess must use what you have found',
  dateOption: "Play a past day's word, outside streaks and tables (YYYY-MM-DD)",
  guessCommand: "Guess in the game you are playing, or start today's",
  wordOption: 'Your guess',
  practiceCommand: 'Play a practice game, outside the statistics',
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
  mustKeep: (place: number, letter: string) =>
    `${ORDINALS[place - 1] ?? `${place}th`} letter must be ${letter}.`,
  mustContain: (copies: number, letter: string) =>
    `Guess must contain ${plural(copies, letter, `${copies} ${letter}s`)}.`,
  giveUpButton: 'Give up',
  confirmGiveUp: 'Give up and see the word? It counts as a loss.',
  confirmGiveUpDaily: 'Give up and see the word? It counts as a loss and ends your streak.',
  confirmGiveUpRace: 'Give up on this word? It earns no points, and is shown when its round ends.',
  confirmGiveUpButton: 'Yes, give up',
  keepPlayingButton: 'Keep playing',
  gaveUp: 'You gave up.',
  alreadyShared: 'You have already shared this result here.',
  alreadySharedIn: (channel: string) => `You have already shared this result in ${channel}.`,
  sharedIn: (channel: string) => `Shared in ${channel}.`,
  cannotShareIn: (channel: string) =>
    `I cannot share it for you in ${channel}, as one of us may not post there. Copy the text above the board instead.`,
  countsIn: (channel: string) => `It counts in your group, and Share posts it in ${channel}.`,
  countsNowhere: 'To have it count in a server, use `/wordle play` there.',
  formerZone: 'Your time zone has changed, so this word still goes by the one before.',
  whichGame: 'Which game is this guess for? It has cost nothing yet.',
  justEnded: (game: string) => `**${game}** has just ended.`,
  keptOffSharedBoard:
    'That is the daily word, so I kept it off the shared board. To play it there, press Guess on that board.',
  pastDayNote: 'A past day does not count for streaks or tables.',
  secondAttemptNote:
    'You had begun this word before you deleted your data, so it no longer counts.',
  hint: (hint: string) => `💡 Hint: ${hint}`,
  listOption: "Play a word from one of this server's lists",
  nextWordButton: 'Next word',
  /** No sentence: the words that people type to get a bot going, parted by single spaces. */
  requests:
    'begin commands daily guess hangman help info menu play practice privacy rules score settings setup share start stats stop streak today wordle',
  aboutCommands:
    'Commands begin with a slash: `/wordle play` opens the word of the day, `/wordle stats` shows your statistics, and `/help` the rest. A word that you type here is a guess.',
  unfinished: 'unfinished',
  badDate: (example: string) => `That is not a date. Write it as year, month and day: ${example}.`,
  beforeFirstDay: (date: string) => `The first word is that of ${date}.`,
  notPastYet: (date: string, when: string) =>
    `${date} is not over everywhere yet. You can play it as a past day ${when}.`,
  others: {
    button: "Others' guesses",
    none: 'Nobody else here has finished this word yet.',
    shown: 'Those who have finished can see your letters.',
    hidden: 'Others see your colours, but not your letters.',
    privateLetters: 'letters kept private',
    hideButton: 'Hide my letters',
    showButton: 'Show my letters',
  },
};
