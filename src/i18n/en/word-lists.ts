import { count } from './grammar.ts';

export const wordLists = {
  addCommand: 'Make a list of your own words, or add words to one',
  addNameOption: 'A new name, or the list to add to',
  fileOption: 'A text, CSV, Excel, JSON or Anki file. Leave it out to type the words',
  languageOption: "Decides what a letter is, such as Ñ or Ä. Leave it out for the server's",
  showCommand: "See this server's lists, or get one as a file",
  showNameOption: 'The list to get as a CSV file',
  removeCommand: "Remove one of this server's word lists",
  removeNameOption: 'The list to remove',

  formTitle: 'Add words',
  nameLabel: 'Name of the list',
  wordsLabel: 'Words or phrases, one on each line',
  wordsHint: 'A hint can follow each word, like this: Jaws - A shark',

  preview: (words: number, name: string) =>
    `Is this right? **Save** adds ${count(words, 'word')} to **${name}**.`,
  nothingToSave: 'Read this way, there is no word to play. Try another choice below.',
  headerShown: (headings: string) => `-# Skipped as the header: ${headings}`,
  wouldRefuse: (lines: number) => `${count(lines, 'line')} would be left out:`,
  suggested: (language: string) =>
    `The letters suggest ${language}. Check the language, as it decides what a letter is.`,
  sheet: (name: string) => `Sheet: ${name}`,
  separator: (name: string) => `Separator: ${name}`,
  separators: {
    tab: 'tab',
    bar: 'bar |',
    equals: 'equals sign = or arrow →',
    dash: 'dash –',
    semicolon: 'semicolon ;',
    colon: 'colon :',
    comma: 'comma ,',
    brackets: 'hint in (brackets)',
    slash: 'slash /',
    gap: 'several spaces',
    symbol: 'other sign, such as ~',
    'first-space': 'first space',
    hyphen: 'hyphen -',
    space: 'every space',
    'next-line': 'hint on the next line',
    none: 'none',
  },
  wordColumn: (cells: string) => `Words: ${cells}`,
  allColumns: 'Words: every column',
  hintColumn: (cells: string) => `Hints: ${cells}`,
  noHints: 'No hints',
  language: (name: string) => `Language: ${name}`,
  save: 'Save',
  skipFirstRow: 'Skip row 1',
  playFirstRow: 'Keep row 1',
  edit: 'Edit',
  previewGone: 'This preview has expired. Use `/words add` again.',

  taken: (words: number, hints: number, name: string, size: number) =>
    `Took ${count(words, 'word')}${hints > 0 ? `, ${hints} with a hint` : ''}. **${name}** now has ${count(size, 'word')}.`,
  howToPlay: (name: string) => `To play, use \`/hangman start\` with \`list\` set to ${name}.`,
  playedIn: (language: string) => `-# Its language is ${language}.`,
  headerSkipped: (line: number) =>
    `-# Line ${line} was read as the header, and the words below it were taken.`,
  noneTaken: 'No words were taken.',
  refused: (lines: number) => `Refused ${count(lines, 'line')}:`,
  refusedLine: (line: number, word: string, cause: string) => `Line ${line}, “${word}”: ${cause}`,
  restInFile: 'The file names them all.',
  refusedFile: 'Each refused line, with its cause',
  offensive: 'The word or its hint may offend, which this server does not allow.',
  repeated: (line: number) => `It is already on line ${line}.`,

  badName: 'Give the list a name with a letter or digit in it.',
  empty: 'There are no words in that. Put one word or phrase on each line.',
  tooManyLists: (max: number) =>
    `A server can have ${count(max, 'list')}. Add to one of them, or remove one with \`/words remove\`.`,
  tooManyEntries: (max: number) =>
    `A list can hold ${count(max, 'word')}, so nothing was added. Spread them over more lists.`,
  fileTooLarge: (megabytes: number) => `The file is larger than ${megabytes} MB.`,
  fileUnavailable: 'The file could not be downloaded. Please attach it again.',
  fileNotWorkbook:
    'That workbook cannot be read. Save it as .xlsx without a password, or as “CSV UTF-8”.',
  unpacksTooLarge: (megabytes: number) =>
    `Unpacked, the file is larger than ${megabytes} MB. Save just the sheet with the words, as “CSV UTF-8”.`,
  fileNotText:
    'The file is not a workbook, or text in UTF-8 or UTF-16. In Excel, save it as .xlsx or “CSV UTF-8”; in Notepad, choose the encoding UTF-8.',

  title: "This server's word lists",
  none: 'There are no lists yet. Make one with `/words add`.',
  listLine: (name: string, size: number, language: string) =>
    `**${name}**: ${count(size, 'word')}, ${language}`,
  limits: (lists: number, words: number) =>
    `Up to ${count(lists, 'list')} of ${count(words, 'word')} each`,
  listFile: (name: string) => `The words and hints of ${name}`,
  unknown: (name: string) => `There is no list named ${name}. \`/words show\` names them all.`,
  removed: (name: string) =>
    `Removed **${name}**. To bring it back, save this file and give it to \`/words add\`.`,
};
