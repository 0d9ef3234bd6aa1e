import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

export const stats: Translation['stats'] = {
  command: 'Dibuja las estadísticas de alguien',
  playerOption: 'De quién (las tuyas por defecto)',
  gameOption: 'Qué juego diario (el más jugado por defecto)',
  played: 'Jugadas',
  winRate: 'Victorias',
  currentStreak: 'Racha actual',
  bestStreak: 'Mejor racha',
  average: 'Promedio',
  best: 'Récord',
  lastWeeks: (weeks) => `Últimas ${weeks} semanas`,
  recently: (played, won) =>
    `${count(played, 'jugada', 'jugadas')}, ${count(won, 'ganada', 'ganadas')}`,
  none: (name) =>
    `No tengo resultados de ${name}. La cuenta empieza con \`/wordle play\` o un resultado pegado.`,
  noneInGame: (name, game) => `No tengo resultados de ${name} en ${game}.`,
};
