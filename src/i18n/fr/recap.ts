import type { Translation } from '../en/messages.ts';
import { count, list, plural } from './grammar.ts';

export const recap: Translation['recap'] = {
  title: 'Les résultats d’hier',
  winners: (puzzle, names, score) => `👑 ${puzzle} : ${list(names)} avec ${score}`,
  noWinner: (puzzle) => `${puzzle} : personne n’a trouvé`,
  streak: (days) => `🔥 Série du groupe : ${count(days, 'jour')}.`,
  week: (game, names, score) =>
    `🏆 ${game} : ${list(names)} ${plural(names.length, 'a', 'ont')} remporté la semaine dernière avec ${score}`,
  month: (game, names, score) =>
    `🏆 ${game} : ${list(names)} ${plural(names.length, 'a', 'ont')} remporté le mois dernier avec ${score}`,
  podiumTitle: { week: 'Podium de la semaine', month: 'Podium du mois' },
  word: (puzzle, word) => `🔤 Le mot de ${puzzle} était ${word}`,
  wordLater: (puzzle, when) => `🔤 Le mot de ${puzzle} s’affichera ici ${when}.`,
};
