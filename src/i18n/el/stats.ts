import type { Translation } from '../en/messages.ts';

export const stats: Translation['stats'] = {
  command: 'Δες τα στατιστικά ενός μέλους',
  playerOption: 'Ποιου μέλους τα στατιστικά (προεπιλογή: τα δικά σου)',
  gameOption: 'Ποιο καθημερινό παιχνίδι (προεπιλογή: αυτό που παίζεται περισσότερο)',
  played: 'Παιχνίδια',
  winRate: 'Ποσοστό νικών',
  currentStreak: 'Τρέχον σερί',
  bestStreak: 'Καλύτερο σερί',
  average: 'Μέσος όρος',
  best: 'Ρεκόρ',
  lastWeeks: (weeks) => `Τελευταίες ${weeks} εβδ.`,
  recently: (played, won) => `παιχνίδια ${played}, νίκες ${won}`,
  none: (name) =>
    `${name}: δεν έχω αποτελέσματα να δείξω. Το μέτρημα ξεκινά με το \`/wordle play\` ή με ένα επικολλημένο αποτέλεσμα.`,
  noneInGame: (name, game) => `${name}: δεν έχω αποτελέσματα να δείξω για το ${game}.`,
};
