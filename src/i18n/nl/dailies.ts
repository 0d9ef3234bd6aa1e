import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

export const dailies: Translation['dailies'] = {
  units: {
    guesses: 'Pogingen',
    mistakes: 'Fouten',
    hints: 'Aanwijzingen',
    seconds: 'Tijd',
    points: 'Punten',
    stars: 'Sterren',
  },
  amounts: {
    guesses: (amount) => count(amount, 'poging', 'pogingen'),
    mistakes: (amount) => count(amount, 'fout', 'fouten'),
    hints: (amount) => count(amount, 'aanwijzing', 'aanwijzingen'),
    points: (amount) => count(amount, 'punt', 'punten'),
    stars: (amount) => count(amount, 'ster', 'sterren'),
  },
  lost: 'niet opgelost',
  notSolved: 'Niet opgelost',
  hardMode: 'Moeilijke modus',
  changed: 'Gewijzigd',
  results: (amount) => count(amount, 'resultaat', 'resultaten'),
  cells: {
    wrong: 'fout',
    skipped: 'overgeslagen',
    unused: 'niet nodig',
    yellow: 'geel',
    green: 'groen',
    blue: 'blauw',
    purple: 'paars',
    word: 'woord',
    spangram: 'themawoord',
    hint: 'aanwijzing',
    star: 'ster',
    hot: 'heel dichtbij',
    warm: 'dichtbij',
    mild: 'ver weg',
    cold: 'heel ver weg',
  },
};
