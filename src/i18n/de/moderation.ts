import type { Translation } from '../en/messages.ts';
import { count, results } from './grammar.ts';

export const moderation: Translation['moderation'] = {
  voidCommand: 'Streiche ein Ergebnis einer Person aus den Ranglisten dieses Servers',
  excludeCommand: 'Schließe eine Person aus den Ranglisten dieses Servers aus',
  restoreCommand: 'Hebe den Ausschluss einer Person auf und hol gestrichene Ergebnisse zurück',
  exportCommand: 'Hol dir die Ergebnisse dieses Servers als CSV-Datei',
  playerOption: 'Die Person',
  gameOption: 'Das Spiel',
  dayOption: 'Das Datum des Rätsels als JJJJ-MM-TT oder seine Nummer (Standard: heute)',
  yearOption: 'Nur dieses Jahr (Standard: alles)',
  today: 'heute',
  yesterday: 'gestern',
  unknownGame: (typed) =>
    `Ich weiß nicht, welches Spiel „${typed}“ ist. Wähl eins aus der Liste, die beim Tippen erscheint.`,
  badDay:
    'Diesen Tag verstehe ich nicht. Gib ein Datum wie `2026-10-31` oder die Nummer des Rätsels an.',
  nothingToVoid: (name, puzzle) => `${name} hat für ${puzzle} kein Ergebnis, das hier zählt.`,
  latestIs: (puzzle, date) => `Das neueste ist ${puzzle}: Nutze \`day:${date}\`.`,
  voided: (name, puzzle, score) =>
    `Für ${name} gestrichen: ${puzzle}, ${score}. Erneutes Posten ändert nichts. \`/results restore\` macht das rückgängig.`,
  excluded: (name) =>
    `${name} ist aus den Ranglisten dieses Servers ausgeschlossen, mit bisherigen und künftigen Ergebnissen. \`/results restore\` macht das rückgängig.`,
  readmitted: (name) => `${name} steht wieder in den Ranglisten dieses Servers.`,
  unvoided: (name, amount) =>
    `${count(amount, 'gestrichenes Ergebnis', 'gestrichene Ergebnisse')} von ${name} zurückgeholt.`,
  nothingToRestore: (name) =>
    `${name} ist nicht ausgeschlossen und hat keine gestrichenen Ergebnisse.`,
  exported: (amount) => `Diese Datei enthält ${results(amount)}.`,
  exportAlt: 'Die Ergebnisse dieses Servers als CSV',
  exportTooLarge: (amount) =>
    `Eine Datei mit ${count(amount, 'Ergebnis', 'Ergebnissen')} ist zu groß für Discord. Exportiere mit \`year\` jedes Jahr einzeln.`,
};
