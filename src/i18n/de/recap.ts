import type { Translation } from '../en/messages.ts';
import { count, list } from './grammar.ts';

export const recap: Translation['recap'] = {
  title: 'Die Ergebnisse von gestern',
  winners: (puzzle, names, score) => `👑 ${puzzle}: ${list(names)} (${score})`,
  noWinner: (puzzle) => `${puzzle}: Niemand hat es gelöst`,
  streak: (days) => `🔥 Serie der Gruppe: ${count(days, 'Tag', 'Tage')}.`,
  week: (game, names, score) => `🏆 ${game}: Die letzte Woche geht an ${list(names)} (${score})`,
  month: (game, names, score) => `🏆 ${game}: Der letzte Monat geht an ${list(names)} (${score})`,
  podiumTitle: { week: 'Die Besten der Woche', month: 'Die Besten des Monats' },
  word: (puzzle, word) => `🔤 Das Wort von ${puzzle} war ${word}`,
  wordLater: (puzzle, when) => `🔤 Das Wort von ${puzzle} erscheint hier ${when}.`,
};
