import { count, list, plural } from './grammar.ts';

export const race = {
  command: 'Race the whole channel to the same words, each on a private board',
  roundsOption: (usual: number) => `How many words (${usual} by default)`,
  secondsOption: (usual: number) => `Seconds for each word (${usual} by default)`,

  title: 'Wordle race',
  opened: 'You are in. Press Start once the others have joined.',
  terms: (words: number, time: string) => `${count(words, 'word')}, ${time} a word`,
  howTo: 'Everyone gets the same word. Fewer guesses win, then the faster.',
  startsWhen: (name: string, when: string) =>
    `${name} starts the race, or it starts ${when} with two or more.`,
  firstWord: (when: string) => `Get ready! The first word comes ${when}.`,
  nobodyJoined: 'Nobody joined, so the race did not start.',
  lobbyClosed: 'That race has started already, or was called off.',
  notYoursToStart: 'Only the player who opened the race, or a moderator, can start it.',

  joined: (word: number) => `You are in the race from word ${word}. It will appear below.`,
  alreadyIn: 'You are in this race. Press Guess on its board, or use `/wordle guess`.',
  tooLate: 'This is the last word, so it is too late to join. Press Rematch when it ends.',
  notYet: 'Your next word in the race has not come yet, so that guess was not used.',
  over: 'That race is over.',

  wordTitle: (word: number, words: number) => `Word ${word} of ${words}`,
  solvedBy: (solved: number, players: number) => `Solved by ${solved} of ${players}`,
  endsWhen: (when: string) => `Time is up ${when}.`,
  waitForOthers: (when: string) => `The scores come when all have finished, or ${when}.`,
  othersStillPlay: 'The others are still at this word. The next one will appear below.',
  wordOver: 'That word of the race is over.',

  best: (name: string, score: string) => `Best: ${name}, ${score}`,
  unsolved: 'Nobody found it.',
  nextWord: (when: string) => `Next word ${when}.`,
  stopped: 'The race was stopped.',
  stoppedBy: (name: string) => `${name} stopped the race.`,
  abandoned: 'Nobody guessed at this word, so the race has ended.',
  won: (names: readonly string[]) =>
    `${list(names)} ${plural(names.length, 'wins', 'win')} the race!`,
  noWinner: 'Nobody scored.',
  summary: (words: number, players: number) =>
    `${count(words, 'word')}, ${count(players, 'player')}`,

  yourPlace: (place: number, players: number, points: string) =>
    `You are **number ${place}** of ${players}, with ${points}.`,
  noPoints: 'You have no points in this race.',
  gained: (points: number, place: number) => `+${points} (no. ${place})`,
  analyseNote: 'Press a word for the coach’s view of your guesses.',

  joinButton: 'Join',
  startButton: 'Start',
  stopButton: 'Stop',
  nextWordButton: 'Next word',
  myScoreButton: 'My score',
  rematchButton: 'Rematch',
  againButton: 'New race',
  reviewButton: 'Review',

  alt: {
    timeLeft: (time: string) => `${time} left`,
    playing: (name: string, guesses: number) =>
      `${name}, ${count(guesses, 'guess', 'guesses')} so far`,
  },
};
