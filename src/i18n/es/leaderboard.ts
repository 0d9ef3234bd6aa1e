import type { Translation } from '../en/messages.ts';
import { count, points, words } from './grammar.ts';

export const leaderboard: Translation['leaderboard'] = {
  command: 'La clasificación del servidor en juegos diarios, carreras o desafíos',
  hangmanCommand: 'La clasificación del servidor en el ahorcado',
  gameOption: 'Qué juego, o todos los diarios (el más jugado por defecto)',
  periodOption: 'Qué periodo (esta semana por defecto)',
  sortOption: 'Cómo ordenar (el criterio del servidor por defecto)',
  periods: {
    today: 'Hoy',
    yesterday: 'Ayer',
    week: 'Esta semana',
    'last-week': 'Semana pasada',
    month: 'Este mes',
    'last-month': 'Mes pasado',
    year: 'Este año',
    'last-year': 'Año pasado',
    season: 'Temporada',
    all: 'Desde siempre',
  },
  sorts: {
    fair: 'Por nivel',
    points: 'Por puntos',
    average: 'Por promedio',
    crowns: 'Por coronas',
    streak: 'Por racha',
  },
  sortButtons: {
    fair: 'Ver por nivel',
    points: 'Ver por puntos',
    average: 'Ver por promedio',
    crowns: 'Ver por coronas',
    streak: 'Ver por racha',
  },
  allGames: 'Todos los juegos',
  roundGames: { race: 'Carreras', challenge: 'Desafíos' },
  headings: { rating: 'Nivel', form: 'Forma', average: 'Prom.', points: 'Pts' },
  amounts: {
    rating: (rating) => `nivel ${rating}`,
    points,
    average: (average) => `promedio ${average}`,
    crowns: (crowns) => count(crowns, 'corona', 'coronas'),
    streak: (days) => `racha ${days}`,
  },
  moved: (places) => (places > 0 ? `sube ${places}` : `baja ${-places}`),
  changed: 'modificado',
  notes: {
    fair: (games) => `Nivel: frente al resto, 50 es la media, mín. ${played(games)}.`,
    placing: (most) => `Hasta ${most} puntos por el puesto del día, 1 a solas.`,
    race: (most) => `Hasta ${most} puntos por palabra según el puesto, 0 a solas.`,
    raceAverage: (amount) => `Corona: palabra ganada. Prom.: mín. ${words(amount)}.`,
    ties: 'Desempate: más puntos, mejor promedio, más coronas, menos partidas.',
    points: (most) => `Ganar da de 1 a ${most} puntos; lo mejor del día, corona.`,
    average: (unit, games) => `Prom.: ${unit}, mín. ${played(games)}.`,
    loss: (score) => `Perder vale ${score}.`,
    pointsAverage: (games) => `Prom.: puntos por partida, mín. ${played(games)}.`,
    hangman: ({ letter, miss, survivingHost, solve }) =>
      `Letra +${letter}, error ${miss}, palabra invicta +${survivingHost}, resolver +${solve}.`,
    hangmanAverage: (rounds) =>
      `Corona: palabra resuelta. Prom.: mín. ${count(rounds, 'ronda', 'rondas')}.`,
    changed: 'Una puntuación cambió tras publicarse.',
  },
  noSeason:
    'Este servidor aún no ha tenido temporadas. Quien lo gestiona puede abrir una con `/season start`.',
  empty: 'Nadie jugó en este periodo.',
  unplaced: (name) => `Sin partidas en este periodo: ${name}.`,
  players: (players) => count(players, 'persona', 'personas'),
  page: (page, pages) => `Página ${page} de ${pages}`,
  previousButton: 'Atrás',
  nextButton: 'Más',
  standingsButton: 'Clasificación',
};

function played(games: number): string {
  return count(games, 'partida', 'partidas');
}
