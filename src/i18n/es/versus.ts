import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

export const versus: Translation['versus'] = {
  command: 'Compara tus resultados diarios con los de otra persona',
  playerOption: 'Tu rival',
  gameOption: 'Qué juego diario (por defecto, todos los que hay en común)',
  title: 'Cara a cara',
  shared: (puzzles) => `${count(puzzles, 'puzle', 'puzles')} en común`,
  wins: (wins) => count(wins, 'victoria', 'victorias'),
  draws: (draws) => count(draws, 'empate', 'empates'),
  average: (unit) => `Promedio de ${unit}`,
  pointsAverage: 'Puntos por partida',
  yourself: 'Eso sería un empate cada día. Elige a otra persona.',
  none: (name) => `Aún no tienes puzles en común con ${name} en este servidor.`,
  noneInGame: (name, game) =>
    `Aún no tienes puzles de ${game} en común con ${name} en este servidor.`,
};
