import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

export const stats: Translation['stats'] = {
  command: 'Desenhe as estatísticas de alguém',
  playerOption: 'De quem (padrão: as suas)',
  gameOption: 'Qual jogo diário (padrão: o mais jogado)',
  played: 'Partidas',
  winRate: 'Vitórias',
  currentStreak: 'Sequência',
  bestStreak: 'Maior seq.',
  average: 'Média',
  best: 'Recorde',
  lastWeeks: (weeks) => `Últimas ${weeks} semanas`,
  recently: (played, won) =>
    `${count(played, 'partida', 'partidas')}, ${count(won, 'vitória', 'vitórias')}`,
  none: (name) =>
    `Não tenho resultados de ${name}. A contagem começa com \`/wordle play\` ou um resultado colado.`,
  noneInGame: (name, game) => `Não tenho resultados de ${name} em ${game}.`,
};
