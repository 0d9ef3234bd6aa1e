import { count, list, plural } from './grammar.ts';

export const hangman = {
  startCommand: 'Start a round that everyone here can join',
  categoryOption: 'What kind of word',
  difficultyOption: 'How hard the word is to find',
  turnsOption: 'Nobody may guess twice in a row while others are playing',
  listOption: "Play one of this server's own word lists",
  roundsOption: 'Play a match of this many words, with a podium at the end',
  hostCommand: 'Think of a word or phrase for the others to guess',
  guessCommand: 'Guess a letter or the whole word',
  guessOption: 'A letter, or the whole word',
  stopCommand: 'End the round or match (for its starter or a moderator)',

  title: 'Hangman',
  categories: { animals: 'Animals', food: 'Food', travel: 'Travel', objects: 'Objects' },
  difficulties: { easy: 'Easy', normal: 'Normal', hard: 'Hard' },
  letters: (length: number) => count(length, 'letter'),
  inTurns: 'Taking turns',
  hostedBy: (name: string) => `Hosted by ${name}`,
  hint: (hint: string) => `Hint: ${hint}`,
  howTo: 'Type a letter or the word in chat, or press Guess.',
  howToWithoutChat:
    'Press Guess or use /hangman guess. I cannot read chat here: the Message Content intent is off.',
  won: (name: string) => `${name} solved it!`,
  lost: 'Out of chances.',
  scores: (scores: string) => `Scores: ${scores}`,
  benched: (names: string) => `🪑 Sitting this word out: ${names}`,
  benchEnds: (when: string) => `back ${when} if nobody guesses`,
  nextInLine: (names: string) => `Next in line: ${names}`,
  matchWon: (names: readonly string[]) =>
    `${list(names)} ${plural(names.length, 'wins', 'share')} the match!`,
  matchOver: 'The match is over.',
  podiumTitle: 'Hangman match',
  words: (amount: number) => count(amount, 'word'),
  comingButton: 'Next word coming…',
  blanksAlt: (blanks: string) => `The word: ${blanks}.`,
  chancesAlt: (left: number, all: number) => `Chances left: ${left}/${all}.`,
  missesAlt: (misses: string) => `Misses: ${misses}.`,
  sceneAlt: {
    gallows: (misses: number, all: number) => `The gallows, with ${misses} of ${all} pieces drawn.`,
    balloons: (misses: number, all: number) =>
      `A teddy bear over a pond, with ${misses} of its ${all} balloons popped.`,
  },
  wonAlt: 'A teddy bear cheers.',
  podiumAlt: (places: string) => `The podium: ${places}.`,
  startButton: 'Play hangman',
  hostButton: 'Host a word',

  guessLabel: 'A letter, or the whole word',
  hit: (letter: string) => `**${letter}** is in the word.`,
  miss: (guess: string) => `**${guess}** is a miss.`,
  solved: 'You solved it!',
  noRound: 'No round is running here. Start one with `/hangman start`.',
  betweenWords: 'The next word comes in a few seconds. Guess once its board is up.',
  onlyModeratorsStop:
    'Others have played this round of the game channel, so only a moderator can stop it.',
  inLine: (ahead: number) =>
    `${ahead === 0 ? 'Yours is next in line' : `Yours is in line, behind ${count(ahead, 'other')}`}. It starts by itself, and \`/hangman stop\` takes it back.`,
  alreadyInLine: 'You already have a place in line. `/hangman stop` gives it up.',
  lineFull: (length: number) =>
    `The line is full, with ${length} waiting. Try again after this round.`,
  leftLine: 'You have left the line. The round that is running goes on.',
  shortList: (length: number) => `The list is short, so this match has ${length} words.`,
  listStays: "Just this once: only a manager changes the game channel's list.",
  notAGuess: (limit: number) =>
    `Guess one letter, or a word of up to ${limit} letters. That cost nothing.`,
  alreadyTried: 'That was already tried. It cost nothing.',
  hostCannotGuess: 'You are the host, so you cannot guess.',
  noSuchList: (name: string) =>
    `This server has no list called **${name}** with words to play. Pick one of the suggestions, or ask a manager to add it with \`/words add\`.`,
  listHasNoKinds: "A server's own list has no categories or difficulties. Leave those out.",
  notYourTurn: (when: string) =>
    `This round goes in turns. Go again after someone else, or ${when} if nobody does.`,
  sittingOut: (misses: number) =>
    `After ${misses} misses you leave the chances to the others, until they have missed as often. You can still win by naming the word.`,
  otherAlphabet: {
    latin: 'This word is in Latin letters (A to Z), so switch your keyboard. That cost nothing.',
    greek: 'This word is in Greek letters, so switch your keyboard. That cost nothing.',
    cyrillic: 'This word is in Cyrillic letters, so switch your keyboard. That cost nothing.',
    other: 'This word is in another alphabet, so switch your keyboard. That cost nothing.',
  },

  hostFormTitle: 'Host a round',
  phraseLabel: 'Your word or phrase',
  phraseHint: (max: number) =>
    `Up to ${max} characters. Digits and punctuation show from the start`,
  languageLabel: 'Language of the word',
  languageHint: 'Decides what a letter is: Ñ is one in Spanish, and an N in English',
  hintLabel: 'A hint',
  phraseUnshowable: (sign: string) =>
    `The board cannot show ${sign}. Use letters, digits and punctuation.`,
  phraseTooLong: (max: number) => `The board has room for ${max} characters, spaces included.`,
  hintTooLong: (max: number) => `A hint can have up to ${max} characters.`,
  phraseTooShort: (got: number, min: number) =>
    `That has ${count(got, 'letter')}, and a round needs at least ${min}.`,
  phraseMixed: 'Write it in one alphabet, so that players know which letters to try.',
  hintSpoils: 'The hint gives your word away. Please choose another.',
};
