import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

export const versus: Translation['versus'] = {
  command: 'Σύγκρινε τα καθημερινά σου αποτελέσματα με εκείνα ενός άλλου μέλους',
  playerOption: 'Με ποιο μέλος θα συγκριθείς',
  gameOption: 'Ποιο καθημερινό παιχνίδι (προεπιλογή: όλα όσα παίζετε και οι δύο)',
  title: 'Μονομαχία',
  shared: (puzzles) => count(puzzles, 'κοινός γρίφος', 'κοινοί γρίφοι'),
  wins: (wins) => count(wins, 'νίκη', 'νίκες'),
  draws: (draws) => count(draws, 'ισοπαλία', 'ισοπαλίες'),
  average: (unit) => `Μέσος όρος (${unit})`,
  pointsAverage: 'Πόντοι ανά παιχνίδι',
  yourself: 'Θα ερχόταν ισοπαλία κάθε μέρα. Διάλεξε άλλο μέλος.',
  none: (name) => `${name}: δεν έχετε παίξει ακόμη τον ίδιο γρίφο σε αυτόν τον διακομιστή.`,
  noneInGame: (name, game) =>
    `${name}: δεν έχετε παίξει ακόμη τον ίδιο γρίφο του ${game} σε αυτόν τον διακομιστή.`,
};
