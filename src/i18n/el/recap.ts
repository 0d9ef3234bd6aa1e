import type { Translation } from '../en/messages.ts';
import { count, list } from './grammar.ts';

export const recap: Translation['recap'] = {
  title: 'Τα χθεσινά αποτελέσματα',
  // The score comes in the nominative, which cannot follow "με".
  winners: (puzzle, names, score) => `👑 ${puzzle}: ${list(names)} (${score})`,
  noWinner: (puzzle) => `${puzzle}: δεν το βρήκε κανείς`,
  streak: (days) => `🔥 Το σερί της παρέας: ${count(days, 'μέρα', 'μέρες')}.`,
  week: (game, names, score) =>
    `🏆 Στην κορυφή του ${game} την περασμένη εβδομάδα: ${list(names)} (${score})`,
  month: (game, names, score) =>
    `🏆 Στην κορυφή του ${game} τον περασμένο μήνα: ${list(names)} (${score})`,
  podiumTitle: { week: 'Το βάθρο της εβδομάδας', month: 'Το βάθρο του μήνα' },
  word: (puzzle, word) => `🔤 Η λέξη του ${puzzle} ήταν ${word}`,
  wordLater: (puzzle, when) => `🔤 Η λέξη του ${puzzle} θα εμφανιστεί εδώ ${when}.`,
};
