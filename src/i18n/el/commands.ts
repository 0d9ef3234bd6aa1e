import type { Translation } from '../en/messages.ts';

export const commands: Translation['commands'] = {
  wordle: 'Βρες τη λέξη της ημέρας, φτιάξε πλέγματα και δες την κατάταξη',
  results: 'Διόρθωσε ή κατέβασε τα αποτελέσματα του διακομιστή',
  words: 'Διαχειρίσου τις λέξεις του διακομιστή για την κρεμάλα',
  hangman: 'Παίξε κρεμάλα με όλο το κανάλι',
  language: 'Η γλώσσα της λέξης',
  length: 'Πόσα γράμματα (προεπιλογή: 5)',
};
