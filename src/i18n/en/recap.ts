import { count, list, plural } from './grammar.ts';

const champions = (names: readonly string[]): string =>
  plural(names.length, 'champion', 'champions');

export const recap = {
  title: "Yesterday's results",
  winners: (puzzle: string, names: readonly string[], score: string) =>
    `👑 ${puzzle}: ${list(names)} with ${score}`,
  noWinner: (puzzle: string) => `${puzzle}: nobody got it`,
  streak: (days: number) => `🔥 The group's streak: ${count(days, 'day')}.`,
  week: (game: string, names: readonly string[], score: string) =>
    `🏆 Last week's ${game} ${champions(names)}: ${list(names)} with ${score}`,
  month: (game: string, names: readonly string[], score: string) =>
    `🏆 Last month's ${game} ${champions(names)}: ${list(names)} with ${score}`,
  podiumTitle: {
    week: 'Champions of the week',
    month: 'Champions of the month',
  },
  word: (puzzle: string, word: string) => `🔤 The word of ${puzzle} was ${word}`,
  wordLater: (puzzle: string, when: string) => `🔤 The word of ${puzzle} appears here ${when}.`,
};
