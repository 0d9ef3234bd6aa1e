import type { Translation } from '../en/messages.ts';
import { count, words } from './grammar.ts';

export const wordLists: Translation['wordLists'] = {
  addCommand: 'Leg eine Liste mit eigenen Wörtern an oder ergänze eine',
  addNameOption: 'Ein neuer Name oder die Liste, die du ergänzen willst',
  fileOption:
    'Eine Text-, CSV-, Excel-, JSON- oder Anki-Datei. Lass sie weg, um die Wörter einzutippen',
  languageOption:
    'Bestimmt, was ein Buchstabe ist, etwa Ñ oder Ä. Standard: die Sprache des Servers',
  showCommand: 'Sieh die Listen dieses Servers oder hol dir eine als Datei',
  showNameOption: 'Die Liste, die du als CSV-Datei willst',
  removeCommand: 'Entferne eine Wortliste dieses Servers',
  removeNameOption: 'Die Liste, die entfernt wird',

  formTitle: 'Wörter hinzufügen',
  nameLabel: 'Name der Liste',
  wordsLabel: 'Wörter oder Ausdrücke, je eine Zeile',
  wordsHint: 'Nach jedem Wort kann ein Hinweis stehen, etwa so: Titanic - Ein Schiff',

  preview: (amount, name) =>
    `Stimmt das so? **Speichern** fügt ${words(amount)} zu **${name}** hinzu.`,
  nothingToSave: 'So gelesen gibt es kein Wort zum Spielen. Probier unten eine andere Auswahl.',
  headerShown: (headings) => `-# Als Kopfzeile übersprungen: ${headings}`,
  wouldRefuse: (lines) => `${count(lines, 'Zeile würde', 'Zeilen würden')} ausgelassen:`,
  suggested: (language) =>
    `Die Buchstaben sehen nach ${language} aus. Prüf die Sprache, denn sie bestimmt, was ein Buchstabe ist.`,
  sheet: (name) => `Blatt: ${name}`,
  separator: (name) => `Trennzeichen: ${name}`,
  separators: {
    tab: 'Tabulator',
    bar: 'Strich |',
    equals: 'Gleich = oder Pfeil →',
    dash: 'Gedankenstrich –',
    semicolon: 'Semikolon ;',
    colon: 'Doppelpunkt :',
    comma: 'Komma ,',
    brackets: 'Hinweis in (Klammern)',
    slash: 'Schrägstrich /',
    gap: 'mehrere Leerzeichen',
    symbol: 'anderes Zeichen, etwa ~',
    'first-space': 'erstes Leerzeichen',
    hyphen: 'Bindestrich -',
    space: 'jedes Leerzeichen',
    'next-line': 'Hinweis in nächster Zeile',
    none: 'keins',
  },
  wordColumn: (cells) => `Wörter: ${cells}`,
  allColumns: 'Wörter: alle Spalten',
  hintColumn: (cells) => `Hinweise: ${cells}`,
  noHints: 'Keine Hinweise',
  language: (name) => `Sprache: ${name}`,
  save: 'Speichern',
  skipFirstRow: 'Ohne Zeile 1',
  playFirstRow: 'Mit Zeile 1',
  edit: 'Ändern',
  previewGone: 'Diese Vorschau ist abgelaufen. Nutze noch mal `/words add`.',

  taken: (amount, hints, name, size) =>
    `${words(amount)} übernommen${hints > 0 ? `, ${hints} mit Hinweis` : ''}. **${name}** hat jetzt ${words(size)}.`,
  howToPlay: (name) => `Zum Spielen nutze \`/hangman start\` und wähl bei \`list\` ${name}.`,
  playedIn: (language) => `-# Die Sprache der Liste ist ${language}.`,
  headerSkipped: (line) =>
    `-# Zeile ${line} wurde als Kopfzeile gelesen, die Wörter darunter wurden übernommen.`,
  noneTaken: 'Es wurden keine Wörter übernommen.',
  refused: (lines) => `${count(lines, 'Zeile', 'Zeilen')} abgelehnt:`,
  refusedLine: (line, word, cause) => `Zeile ${line}, „${word}“: ${cause}`,
  restInFile: 'Die Datei nennt alle.',
  refusedFile: 'Jede abgelehnte Zeile mit ihrem Grund',
  offensive: 'Das Wort oder sein Hinweis kann verletzen, und das erlaubt dieser Server nicht.',
  repeated: (line) => `Es steht schon in Zeile ${line}.`,

  badName: 'Gib der Liste einen Namen mit einem Buchstaben oder einer Ziffer.',
  empty: 'Darin stehen keine Wörter. Schreib ein Wort oder einen Ausdruck pro Zeile.',
  tooManyLists: (max) =>
    `Ein Server kann ${count(max, 'Liste', 'Listen')} haben. Ergänze eine davon oder entferne eine mit \`/words remove\`.`,
  tooManyEntries: (max) =>
    `Eine Liste fasst ${words(max)}, darum wurde nichts hinzugefügt. Verteil sie auf mehrere Listen.`,
  fileTooLarge: (megabytes) => `Die Datei ist größer als ${megabytes} MB.`,
  fileUnavailable: 'Die Datei ließ sich nicht herunterladen. Bitte häng sie noch mal an.',
  fileNotWorkbook:
    'Diese Arbeitsmappe ist nicht lesbar. Speichere sie als .xlsx ohne Kennwort oder als „CSV UTF-8“.',
  unpacksTooLarge: (megabytes) =>
    `Entpackt ist die Datei größer als ${megabytes} MB. Speichere nur das Blatt mit den Wörtern als „CSV UTF-8“.`,
  fileNotText:
    'Die Datei ist weder eine Arbeitsmappe noch Text in UTF-8 oder UTF-16. Speichere sie in Excel als .xlsx oder „CSV UTF-8“; wähl im Editor die Codierung UTF-8.',

  title: 'Die Wortlisten dieses Servers',
  none: 'Es gibt noch keine Listen. Leg mit `/words add` eine an.',
  listLine: (name, size, language) => `**${name}**: ${words(size)}, ${language}`,
  limits: (lists, size) =>
    `Bis zu ${count(lists, 'Liste', 'Listen')} mit je ${count(size, 'Wort', 'Wörtern')}`,
  listFile: (name) => `Die Wörter und Hinweise von ${name}`,
  unknown: (name) => `Es gibt keine Liste namens ${name}. \`/words show\` nennt alle.`,
  removed: (name) =>
    `**${name}** wurde entfernt. Um die Liste zurückzuholen, speichere diese Datei und gib sie an \`/words add\`.`,
};
