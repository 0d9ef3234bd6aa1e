export const rounds = {
  started: 'The round is on. Have fun!',
  alreadyRunning: 'A round is already running here. Join in on its board.',
  over: 'That round is over.',
  notYoursToStop: 'Only the player who started the round, or a moderator, can stop it.',
  stopped: 'The round was stopped.',
  stoppedBy: (name: string) => `${name} stopped the round.`,
  expired: 'Nobody guessed for a while, so the round ended.',
  expires: (when: string) => `Ends ${when} unless someone guesses.`,
  confirmStop: 'End this game for everyone and show the word?',
  confirmStopButton: 'End the game',
  stopButton: 'Give up',
  nextButton: 'Next round',
  listOption: "Play the single words of one of this server's own lists",
  noSingleWord: (list: string, min: number, max: number) =>
    `The list ${list} has no single word of ${min} to ${max} letters to play. Wordle takes only the letters of the list's language.`,
  noWordOfLength: (list: string, length: number) =>
    `The list ${list} has no single word of ${length} letters. Leave \`length\` out to play any.`,
  lengthNeedsList: (min: number, max: number) =>
    `My own words have ${min} to ${max} letters. Other lengths need a \`list\`.`,
  cannotPost:
    'Discord is refusing my messages here at the moment, so I started nothing. Please try again in a few minutes.',
};
