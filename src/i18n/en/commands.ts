/** The descriptions that belong to no single feature: parent commands and shared options. */
export const commands = {
  wordle: 'Play the daily word, draw grids and see the standings',
  results: "Import, correct or export this server's results",
  season: 'Compete over a season, with a podium at its end',
  words: "Manage this server's own word lists",
  hangman: 'Play hangman with the channel',
  language: 'The language of the word',
  length: 'The number of letters (5 by default)',
};
