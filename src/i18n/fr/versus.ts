import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

export const versus: Translation['versus'] = {
  command: 'Compare tes résultats quotidiens à ceux de quelqu’un d’autre',
  playerOption: 'Ton adversaire',
  gameOption: 'Quel jeu quotidien (par défaut, tous ceux que vous avez en commun)',
  title: 'Face-à-face',
  shared: (puzzles) => `${count(puzzles, 'grille')} en commun`,
  wins: (wins) => count(wins, 'victoire'),
  draws: (draws) => count(draws, 'nul'),
  average: (unit) => `Moyenne (${unit})`,
  pointsAverage: 'Points par partie',
  yourself: 'Ce serait match nul tous les jours. Choisis quelqu’un d’autre.',
  none: (name) => `${name} et toi n’avez pas encore de grille en commun sur ce serveur.`,
  noneInGame: (name, game) =>
    `${name} et toi n’avez pas encore de grille ${game} en commun sur ce serveur.`,
};
