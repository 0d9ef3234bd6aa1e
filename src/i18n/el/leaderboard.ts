import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

export const leaderboard: Translation['leaderboard'] = {
  command: 'Δες την κατάταξη του διακομιστή στα καθημερινά παιχνίδια',
  hangmanCommand: 'Δες την κατάταξη του διακομιστή στην κρεμάλα',
  gameOption: 'Ποιο καθημερινό παιχνίδι, ή όλα (προεπιλογή: αυτό που παίζεται περισσότερο)',
  periodOption: 'Ποια περίοδος (προεπιλογή: αυτή η εβδομάδα)',
  sortOption: 'Με ποιο κριτήριο (προεπιλογή: οι πόντοι)',
  periods: {
    today: 'Σήμερα',
    yesterday: 'Χθες',
    week: 'Αυτή η εβδομάδα',
    'last-week': 'Περασμένη εβδομάδα',
    month: 'Αυτός ο μήνας',
    'last-month': 'Περασμένος μήνας',
    all: 'Από την αρχή',
  },
  sorts: {
    points: 'Κατά πόντους',
    average: 'Κατά μέσο όρο',
    crowns: 'Κατά κορόνες',
    streak: 'Κατά σερί',
  },
  sortButtons: {
    points: 'Κατά πόντους',
    average: 'Κατά μέσο όρο',
    crowns: 'Κατά κορόνες',
    streak: 'Κατά σερί',
  },
  allGames: 'Όλα τα παιχνίδια',
  headings: { form: 'Φόρμα', average: 'Μ.Ο.', points: 'Πόν.' },
  amounts: {
    points: (points) => count(points, 'πόντος', 'πόντοι'),
    average: (average) => `μ.ό. ${average}`,
    crowns: (crowns) => count(crowns, 'κορόνα', 'κορόνες'),
    streak: (days) => `σερί ${days}`,
  },
  moved: (places) => (places > 0 ? `άνοδος ${places}` : `πτώση ${-places}`),
  changed: 'με αλλαγή',
  notes: {
    points: (most) => `Νίκη: 1 έως ${most} πόντοι. Πρωτιά της ημέρας: κορόνα.`,
    average: (unit, games) => `Μ.Ο.: ${unit}, με ${games}+ παιχνίδια.`,
    loss: (score) => `Ήττα: ${score}.`,
    pointsAverage: (games) => `Μ.Ο.: πόντοι ανά παιχνίδι, με ${games}+ παιχνίδια.`,
    hangman: ({ letter, solve, miss, survivingHost }) =>
      `Γράμμα +${letter}, λάθος ${miss}, άλυτη λέξη +${survivingHost}, λύση +${solve}.`,
    hangmanAverage: (rounds) => `Κορόνα: μία λύση. Μ.Ο.: με ${rounds}+ γύρους.`,
    changed: 'Ένα σκορ άλλαξε μετά τη δημοσίευσή του.',
  },
  empty: 'Δεν έχει παίξει κανείς αυτή την περίοδο.',
  unplaced: (name) => `Χωρίς παιχνίδι αυτή την περίοδο: ${name}.`,
  players: (players) => count(players, 'παίκτης', 'παίκτες'),
  page: (page, pages) => `Σελίδα ${page} από ${pages}`,
  previousButton: 'Πίσω',
  nextButton: 'Επόμενη',
  standingsButton: 'Κατάταξη',
};
