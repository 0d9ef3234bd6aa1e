import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

const results = (amount: number): string => count(amount, 'αποτέλεσμα', 'αποτελέσματα');

export const moderation: Translation['moderation'] = {
  voidCommand: 'Ακύρωσε ένα αποτέλεσμα ενός παίκτη στις κατατάξεις του διακομιστή',
  excludeCommand: 'Απόκλεισε έναν παίκτη από τις κατατάξεις του διακομιστή',
  restoreCommand: 'Αναίρεσε τον αποκλεισμό και τις ακυρώσεις ενός παίκτη',
  exportCommand: 'Κατέβασε τα αποτελέσματα του διακομιστή σε αρχείο CSV',
  playerOption: 'Ο παίκτης',
  gameOption: 'Το παιχνίδι',
  dayOption: 'Η ημερομηνία του γρίφου ως ΕΕΕΕ-ΜΜ-ΗΗ ή ο αριθμός του (προεπιλογή: ο σημερινός)',
  yearOption: 'Μόνο αυτό το έτος (προεπιλογή: όλα)',
  today: 'σήμερα',
  yesterday: 'χθες',
  unknownGame: (typed) =>
    `Δεν καταλαβαίνω ποιο παιχνίδι είναι το «${typed}». Διάλεξε ένα από τη λίστα που εμφανίζεται καθώς γράφεις.`,
  badDay:
    'Δεν καταλαβαίνω αυτή τη μέρα. Δώσε μια ημερομηνία όπως `2026-10-31` ή τον αριθμό του γρίφου.',
  nothingToVoid: (name, puzzle) =>
    `${name}: δεν υπάρχει αποτέλεσμα στο ${puzzle} που να μετράει εδώ.`,
  latestIs: (puzzle, date) => `Το πιο πρόσφατο είναι το ${puzzle}: γράψε \`day:${date}\`.`,
  voided: (name, puzzle, score) =>
    `${name}: ακυρώθηκε το ${puzzle}, ${score}. Νέα επικόλληση δεν αλλάζει κάτι. Αναιρείται με το \`/results restore\`.`,
  excluded: (name) =>
    `${name}: εκτός των κατατάξεων του διακομιστή, με παλιά και νέα αποτελέσματα. Αναιρείται με το \`/results restore\`.`,
  readmitted: (name) => `${name}: ξανά στις κατατάξεις του διακομιστή.`,
  unvoided: (name, amount) => `${name}: επανέφερα ${results(amount)}.`,
  nothingToRestore: (name) => `${name}: δεν υπάρχει αποκλεισμός ούτε ακυρωμένο αποτέλεσμα.`,
  exported: (amount) => `Το αρχείο περιέχει ${results(amount)}.`,
  exportAlt: 'Τα αποτελέσματα του διακομιστή σε CSV',
  exportTooLarge: (amount) =>
    `Ένα αρχείο με ${results(amount)} είναι πολύ μεγάλο για το Discord. Κάνε εξαγωγή ανά έτος, με το \`year\`.`,
};
