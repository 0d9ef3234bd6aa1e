import type { Translation } from '../en/messages.ts';
import { count, plural, results } from './grammar.ts';

export const fileImport: Translation['fileImport'] = {
  command: 'Füge Ergebnisse aus eurer Tabelle oder aus einem Export hinzu',
  fileOption: 'Eine CSV- oder Excel-Datei. Du siehst den Inhalt, bevor etwas gespeichert wird',
  gameOption: 'Das Spiel der Tabelle. Aus einem Export wird nur dieses Spiel übernommen',
  undoCommand: 'Entferne die Ergebnisse einer importierten Datei wieder',

  howTo:
    'Sende `/results import` mit einer Datei in `file`: eine aus `/results export` oder eine CSV- oder Excel-Datei wie diese.\n```\nDatum       Anna  Ben\n2026-01-30  4     X\n2026-01-31  3/6   5\n```\nStatt des Datums geht auch die Rätselnummer. Du siehst, was ich gelesen habe, bevor etwas gespeichert wird.',
  tooLarge: (most, megabytes) =>
    `Die Datei ist zu groß. Ich nehme bis zu ${results(most)} und entpackt ${megabytes} MB auf einmal. Teil sie auf, zum Beispiel nach Jahren.`,
  gameOff: (game) => `${game} ist hier ausgeschaltet. Schalte es zuerst mit \`/games\` ein.`,
  noTable:
    'Ich finde in dieser Datei keine Tabelle. Sie braucht eine Spalte mit Datum oder Rätselnummer und pro Person eine Spalte mit dem Namen darüber.',
  noResults: 'Ich finde in dieser Datei keine Ergebnisse. Prüf, ob sie zum gewählten Spiel gehört.',

  choose: 'Auswählen',
  whichGame:
    'Um welches Spiel geht es in dieser Tabelle?\n-# Fehlt es in der Liste, sende die Datei noch mal mit der Option `game`.',
  whichSheet: 'Diese Arbeitsmappe hat mehrere Tabellen. Welche gehört zu diesem Spiel?',
  allSheets: 'Alle Blätter',
  sheet: (name) => `Blatt: ${name}`,
  whichDate: (cell) => `Die Datumsangaben sind mehrdeutig. Welcher Tag ist ${cell}?`,
  whichYear: (cell) => `Den Datumsangaben fehlt das Jahr. In welchem Jahr liegt ${cell}?`,

  preview: '**Stimmt das so?** Noch ist nichts gespeichert.',
  ofGame: (game, amount, days) => `**${game}**: ${results(amount)}, ${days}`,
  otherGames: (games) => count(games, 'weiteres Spiel', 'weitere Spiele'),
  unknown: 'wer?',
  leftOut: 'ausgelassen',
  optedOut: (member) => `ausgelassen: ${member} lehnt die Erfassung ab`,
  erased: (member) => `ausgelassen: ${member} hat die eigenen Daten gelöscht`,
  broughtBack: (member) => `${member} (hatte die eigenen Daten gelöscht)`,
  page: (first, last, all) => `Namen ${first} bis ${last} von ${all}`,
  unmatched: (names) =>
    `Ohne Mitglied ${plural(names, 'wird', 'werden')} ${count(names, 'Name', 'Namen')} ausgelassen.`,
  erasedNote:
    'Wähl eine Person, die ihre Daten gelöscht hat, nur aus, wenn sie diese Ergebnisse zurückhaben will.',
  unreadable: (cells) => `${count(cells, 'Zelle', 'Zellen')} nicht lesbar:`,
  causes: {
    date: 'kein Datum',
    'no-puzzle': 'kein Rätsel an diesem Tag',
    score: 'kein Ergebnis in diesem Spiel',
    game: 'kein Spiel, das dieser Server erfasst',
    player: 'kein Name',
    conflict: 'weicht von einer früheren Zeile ab, die bleibt',
  },
  skipped: 'Als Summen, Notizen oder andere Spiele übersprungen:',
  names: 'Namen mit ihren Ergebnissen und ihrem Mitglied:',
  whoIs: (name) => `Wer ist ${name}?`,
  pickMember: 'Mitglied auswählen',
  notAPlayer: 'Wähl eine Person, die Mitglied dieses Servers ist.',
  importButton: 'Importieren',
  leaveOutButton: 'Auslassen',
  moreButton: 'Mehr Namen',
  detailsButton: 'Details',
  details: 'Die Datei nennt die Namen und die Zellen, die ich nicht übernommen habe.',
  detailsAlt: 'Die Namen und die nicht übernommenen Zellen',
  previewGone: 'Diese Vorschau ist abgelaufen. Sende die Datei noch mal mit `/results import`.',

  busy: 'Hier wird gerade ein anderer Import hinzugefügt oder zurückgenommen. Versuch es danach noch mal.',
  nothingNew: 'Nichts geändert: Diese Datei hat keine Ergebnisse, die nicht schon importiert sind.',
  started: (amount) =>
    `Ich importiere ${results(amount)}. Eine Nachricht hier zeigt den Fortschritt.`,
  settling: (amount, percent) => `Ich importiere ${results(amount)}: ${percent} %`,
  done: (amount) => `${results(amount)} aus einer Datei importiert.`,
  outranked: (amount) =>
    `Für ${results(amount)} hat Vorrang, was die Person gepostet oder die Moderation entschieden hat.`,
  abandoned:
    'Ein Import wurde abgebrochen, und nichts davon ist gespeichert. Bitte sende die Datei noch mal.',

  undoButton: 'Rückgängig',
  importOf: (amount, moment) => `${results(amount)}, importiert: ${moment}`,
  confirmUndo: (what) =>
    `Diesen Import zurücknehmen?\n**${what}**\n-# Was die Leute selbst gepostet haben, bleibt.`,
  confirmUndoButton: 'Import zurücknehmen',
  nothingToUndo: 'Es gibt keinen Import zum Zurücknehmen.',
  undoStarted: (amount) => `Ich nehme ${results(amount)} aus den Ranglisten.`,
  undoing: (amount, percent) => `Ich nehme den Import (${results(amount)}) zurück: ${percent} %`,
  undone: (amount) => `Der Import (${results(amount)}) wurde zurückgenommen.`,
};
