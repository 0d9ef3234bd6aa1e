import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

export const stats: Translation['stats'] = {
  command: 'Dessine les statistiques de quelqu’un',
  playerOption: 'Les statistiques de qui (les tiennes par défaut)',
  gameOption: 'Quel jeu quotidien (le plus joué par défaut)',
  played: 'Parties',
  winRate: 'Réussite',
  currentStreak: 'Série en cours',
  bestStreak: 'Série max',
  average: 'Moyenne',
  best: 'Record',
  lastWeeks: (weeks) => `${weeks} dernières semaines`,
  recently: (played, won) => `${count(played, 'jouée')}, ${count(won, 'gagnée')}`,
  none: (name) =>
    `Je n’ai aucun résultat pour ${name}. \`/wordle play\` ou un résultat collé lance le compteur.`,
  noneInGame: (name, game) => `Je n’ai aucun résultat ${game} pour ${name}.`,
};
