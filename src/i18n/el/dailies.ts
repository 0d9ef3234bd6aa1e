import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

export const dailies: Translation['dailies'] = {
  units: {
    guesses: 'Προσπάθειες',
    mistakes: 'Λάθη',
    hints: 'Βοήθειες',
    seconds: 'Χρόνος',
    points: 'Σκορ',
    stars: 'Αστέρια',
  },
  amounts: {
    guesses: (amount) => count(amount, 'προσπάθεια', 'προσπάθειες'),
    mistakes: (amount) => count(amount, 'λάθος', 'λάθη'),
    hints: (amount) => count(amount, 'βοήθεια', 'βοήθειες'),
    points: (amount) => count(amount, 'πόντος', 'πόντοι'),
    stars: (amount) => count(amount, 'αστέρι', 'αστέρια'),
  },
  lost: 'χωρίς λύση',
  notSolved: 'Χωρίς λύση',
  hardMode: 'Δύσκολο επίπεδο',
  changed: 'Άλλαξε',
  results: (amount) => count(amount, 'αποτέλεσμα', 'αποτελέσματα'),
  cells: {
    wrong: 'λάθος',
    skipped: 'παράλειψη',
    unused: 'δεν χρειάστηκε',
    yellow: 'κίτρινο',
    green: 'πράσινο',
    blue: 'μπλε',
    purple: 'μοβ',
    word: 'λέξη',
    spangram: 'λέξη του θέματος',
    hint: 'βοήθεια',
    star: 'αστέρι',
    hot: 'πολύ κοντά',
    warm: 'κοντά',
    mild: 'μακριά',
    cold: 'πολύ μακριά',
  },
};
