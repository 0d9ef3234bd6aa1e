import type { Translation } from '../en/messages.ts';
import { count, list } from './grammar.ts';

export const recap: Translation['recap'] = {
  title: 'Los resultados de ayer',
  winners: (puzzle, names, score) => `👑 ${puzzle}: ${list(names)} con ${score}`,
  noWinner: (puzzle) => `${puzzle}: nadie lo resolvió`,
  streak: (days) => `🔥 Racha del grupo: ${count(days, 'día', 'días')}.`,
  week: (game, names, score) =>
    `🏆 Título de la semana pasada en ${game}: ${list(names)} con ${score}`,
  month: (game, names, score) => `🏆 Título del mes pasado en ${game}: ${list(names)} con ${score}`,
  podiumTitle: { week: 'Podio de la semana', month: 'Podio del mes' },
  word: (puzzle, word) => `🔤 La palabra de ${puzzle} era ${word}`,
  wordLater: (puzzle, when) => `🔤 La palabra de ${puzzle} aparecerá aquí ${when}.`,
};
