import { count, list } from './grammar.ts';

const champions = (names: readonly string[]): string =>
  names.length === 1 ? 'champion' : 'champions';

export const share = {
  formTitle: 'Share a result',
  formLabel: 'Paste your result',
  alt: (name: string, puzzle: string, score: string) => `${name}: ${puzzle}, ${score}.`,
  refusals: {
    'no-header': 'I see no result there. It needs a line such as `Wordle 1,501 4/6`.',
    quoted: "That result is in a quote, so I take it to be someone else's.",
    'not-daily': 'That is an archive or unlimited game, not a daily one.',
    'other-game':
      'I do not know that game. I read Wordle, Woordle, Woordle6, wordle.global in Dutch or Greek, and my own.',
    'bad-score': 'The score has to be 1 to 6 or X, out of 6.',
    'grid-width': 'A row of the grid has the wrong number of squares for that game.',
    'grid-rows': 'The number of rows does not match the score.',
    'grid-ending': 'The grid does not match the score: only the last row of a win is all correct.',
  },
};

export const stats = {
  played: 'Played',
  winRate: 'Win rate',
  currentStreak: 'Current streak',
  bestStreak: 'Best streak',
  average: 'Average',
  distribution: 'Guesses',
  none: (name: string) =>
    `I have no results for ${name}. \`/wordle play\` or a pasted result starts the count.`,
  noneInGame: (name: string, game: string) => `I have no ${game} results for ${name}.`,
};

export const leaderboard = {
  periods: { today: 'Today', week: 'This week', month: 'This month', all: 'All time' },
  daily: (points: number, played: number, average: string) =>
    `**${count(points, 'pt')}** · ${played} played · avg ${average}`,
  hangman: (points: number, played: number, solved: number) =>
    `**${count(points, 'point')}** · ${count(played, 'round')} · ${solved} solved`,
  dailyRule: (base: number) => `A win scores ${base} minus its guesses.`,
  hangmanRule: (points: { letter: number; solve: number; miss: number; survivingHost: number }) =>
    `Points: ${points.letter} for each letter you reveal, ${points.solve} for solving, ${points.miss} for a miss, ${points.survivingHost} if nobody finds your word.`,
  empty: 'Nobody has played in this period.',
  ownPlace: (name: string) => `${name}'s place`,
  unplaced: 'No games in this period.',
  page: (page: number, pages: number) => `Page ${page} of ${pages}.`,
  previous: 'Previous',
  next: 'Next',
};

export const recap = {
  title: "Yesterday's results",
  winners: (puzzle: string, names: readonly string[], score: string) =>
    `👑 ${puzzle}: ${list(names)} with ${score}`,
  noWinner: (puzzle: string) => `${puzzle}: nobody got it`,
  streak: (days: number) => `🔥 The group's streak: ${count(days, 'day')}.`,
  week: (game: string, names: readonly string[], points: number) =>
    `🏆 Last week's ${game} ${champions(names)}: ${list(names)} with ${count(points, 'point')}`,
  month: (game: string, names: readonly string[], points: number) =>
    `🏆 Last month's ${game} ${champions(names)}: ${list(names)} with ${count(points, 'point')}`,
};

export const historyImport = {
  started: (channel: string) =>
    `I am reading ${channel} and will show my progress here. Only results are kept.`,
  alreadyRunning: (channel: string) => `I am already reading ${channel}.`,
  notVisible: 'You can only import a channel whose history you may read.',
  needsIntent:
    'I cannot read messages: whoever hosts the bot has to turn on the Message Content intent.',
  tally: (scanned: number, found: number) =>
    `${count(scanned, 'message')} read, ${count(found, 'result')} found`,
  reading: (channel: string, tally: string) => `⏳ Importing ${channel}: ${tally} so far.`,
  done: (channel: string, tally: string) => `✅ Import of ${channel} finished: ${tally}.`,
  refused: (channel: string, tally: string) =>
    `⚠️ Import of ${channel} stopped, as I can no longer read it: ${tally}. Those are kept.`,
};
