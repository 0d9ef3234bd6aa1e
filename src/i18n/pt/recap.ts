import type { Translation } from '../en/messages.ts';
import { count, list } from './grammar.ts';

export const recap: Translation['recap'] = {
  title: 'Os resultados de ontem',
  winners: (puzzle, names, score) => `👑 ${puzzle}: ${list(names)} com ${score}`,
  noWinner: (puzzle) => `${puzzle}: ninguém acertou`,
  streak: (days) => `🔥 Sequência do grupo: ${count(days, 'dia', 'dias')}.`,
  week: (game, names, score) =>
    `🏆 Título da semana passada em ${game}: ${list(names)} com ${score}`,
  month: (game, names, score) => `🏆 Título do mês passado em ${game}: ${list(names)} com ${score}`,
  podiumTitle: { week: 'Pódio da semana', month: 'Pódio do mês' },
  word: (puzzle, word) => `🔤 A palavra de ${puzzle} era ${word}`,
  wordLater: (puzzle, when) => `🔤 A palavra de ${puzzle} aparece aqui ${when}.`,
};
