import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

const results = (amount: number): string => count(amount, 'resultaat', 'resultaten');

export const moderation: Translation['moderation'] = {
  voidCommand: 'Schrap één resultaat van een speler uit de klassementen van deze server',
  excludeCommand: 'Houd een speler buiten de klassementen van deze server',
  restoreCommand: 'Maak de uitsluiting en de geschrapte resultaten van een speler ongedaan',
  exportCommand: 'Download de resultaten van deze server als CSV-bestand',
  playerOption: 'De speler',
  gameOption: 'Het spel',
  dayOption: 'De datum van de puzzel als JJJJ-MM-DD, of het nummer (standaard die van vandaag)',
  yearOption: 'Alleen dit jaar (standaard alles)',
  today: 'vandaag',
  yesterday: 'gisteren',
  unknownGame: (typed) =>
    `Ik weet niet welk spel je met “${typed}” bedoelt. Kies er een uit de lijst die tijdens het typen verschijnt.`,
  badDay:
    'Die dag begrijp ik niet. Geef een datum zoals `2026-10-31`, of het nummer van de puzzel.',
  nothingToVoid: (name, puzzle) => `${name} heeft voor ${puzzle} geen resultaat dat hier meetelt.`,
  latestIs: (puzzle, date) => `Het laatste is ${puzzle}: gebruik \`day:${date}\`.`,
  voided: (name, puzzle, score) =>
    `Geschrapt voor ${name}: ${puzzle}, ${score}. Opnieuw plakken verandert daar niets aan. Met \`/results restore\` maak je dit ongedaan.`,
  excluded: (name) =>
    `${name} telt niet meer mee in de klassementen van deze server, met oude noch nieuwe resultaten. Met \`/results restore\` maak je dit ongedaan.`,
  readmitted: (name) => `${name} telt weer mee in de klassementen van deze server.`,
  unvoided: (name, amount) => `Ik heb ${results(amount)} van ${name} hersteld.`,
  nothingToRestore: (name) => `${name} is niet uitgesloten en heeft geen geschrapte resultaten.`,
  exported: (amount) => `Dit bestand bevat ${results(amount)}.`,
  exportAlt: 'De resultaten van deze server als CSV',
  exportTooLarge: (amount) =>
    `Een bestand met ${results(amount)} is te groot voor Discord. Exporteer met \`year\` één jaar tegelijk.`,
};
