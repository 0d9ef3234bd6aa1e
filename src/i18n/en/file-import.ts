import { count } from './grammar.ts';

const results = (amount: number): string => count(amount, 'result');

export const fileImport = {
  command: "Add results from your group's spreadsheet, or from an export",
  fileOption: 'A CSV file or an Excel workbook. You see what it holds before anything is stored',
  gameOption: 'The game of a sheet. Of an export, only this game is taken',
  undoCommand: 'Take the results of an imported file out again',

  howTo:
    'Send `/results import` with a `file`: one from `/results export`, or a CSV file or Excel workbook like this.\n```\nDate        Ann   Bob\n2026-01-30  4     X\n2026-01-31  3/6   5\n```\nPuzzle numbers will do for dates. You see what I read before anything is stored.',
  tooLarge: (most: number, megabytes: number) =>
    `The file is too large. I take up to ${results(most)} and ${megabytes} MB, unpacked, at a time. Split it, by year for example.`,
  gameOff: (game: string) => `${game} is switched off here. Switch it on with \`/games\` first.`,
  noTable:
    'I found no table in this file. It needs a column of dates or puzzle numbers, and a column for each player with their name at the top.',
  noResults: 'I found no results in this file. Check that it is of the game that you chose.',

  choose: 'Choose',
  whichGame:
    'Which game is this sheet about?\n-# If it is not in the list, send the file again with the `game` option.',
  whichSheet: 'This workbook has several tables. Which one is about this game?',
  allSheets: 'All sheets',
  sheet: (name: string) => `Sheet: ${name}`,
  whichDate: (cell: string) =>
    `These dates can be read in more than one way. Which day is ${cell}?`,
  whichYear: (cell: string) => `These dates have no year. In which year is ${cell}?`,

  preview: '**Is this right?** Nothing is stored yet.',
  ofGame: (game: string, amount: number, days: string) =>
    `**${game}**: ${results(amount)}, ${days}`,
  otherGames: (games: number) => count(games, 'other game'),
  unknown: 'who?',
  leftOut: 'left out',
  optedOut: (member: string) => `left out: ${member} has opted out`,
  erased: (member: string) => `left out: ${member} deleted their data`,
  broughtBack: (member: string) => `${member}, who had deleted their data`,
  page: (first: number, last: number, all: number) => `Names ${first} to ${last} of ${all}`,
  unmatched: (names: number) => `Without a member, ${count(names, 'name')} will be left out.`,
  erasedNote: 'Pick someone who deleted their data only if they want these results back.',
  unreadable: (cells: number) => `Cannot read ${count(cells, 'cell')}:`,
  causes: {
    date: 'not a date',
    'no-puzzle': 'no puzzle on that day',
    score: 'not a score in this game',
    game: 'not a game that this server tracks',
    player: 'no player',
    conflict: 'differs from an earlier row, which is kept',
  },
  skipped: 'Skipped as totals, notes or other games:',
  names: 'Names, with their results and their member:',
  whoIs: (name: string) => `Who is ${name}?`,
  pickMember: 'Pick the member',
  notAPlayer: 'Pick a person who is a member of this server.',
  importButton: 'Import',
  leaveOutButton: 'Leave out',
  moreButton: 'More names',
  detailsButton: 'Details',
  details: 'The file lists the names, and the cells that I did not take.',
  detailsAlt: 'The names, and the cells that were not taken',
  previewGone: 'This preview has expired. Send the file again with `/results import`.',

  busy: 'Another import is being added or undone here. Try again when it has finished.',
  nothingNew: 'Nothing has changed: this file has no result to add to those imported before.',
  started: (amount: number) => `Importing ${results(amount)}. A message here shows the progress.`,
  settling: (amount: number, percent: number) => `Importing ${results(amount)}: ${percent}%`,
  done: (amount: number) => `Imported ${results(amount)} from a file.`,
  outranked: (amount: number) =>
    `For ${results(amount)}, what the player posted or a moderator decided goes first.`,
  abandoned: 'An import was cut short, and nothing of it was kept. Please send the file again.',

  undoButton: 'Undo',
  importOf: (amount: number, moment: string) => `${results(amount)}, imported ${moment}`,
  confirmUndo: (what: string) =>
    `Undo this import?\n**${what}**\n-# What players posted themselves stays.`,
  confirmUndoButton: 'Undo the import',
  nothingToUndo: 'There is no import to undo.',
  undoStarted: (amount: number) => `Taking ${results(amount)} off the tables.`,
  undoing: (amount: number, percent: number) =>
    `Undoing the import of ${results(amount)}: ${percent}%`,
  undone: (amount: number) => `The import of ${results(amount)} was undone.`,
};
