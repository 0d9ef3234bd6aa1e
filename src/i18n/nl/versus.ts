import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

export const versus: Translation['versus'] = {
  command: 'Vergelijk je dagelijkse resultaten met die van een andere speler',
  playerOption: 'Je tegenstander',
  gameOption: 'Welk dagelijks spel (standaard alles wat jullie allebei spelen)',
  title: 'Onderling duel',
  shared: (puzzles) => count(puzzles, 'gezamenlijke puzzel', 'gezamenlijke puzzels'),
  wins: (wins) => `${wins} keer gewonnen`,
  draws: (draws) => `${draws} keer gelijk`,
  average: (unit) => `Gemiddelde (${unit})`,
  pointsAverage: 'Punten per spel',
  yourself: 'Dat wordt elke dag gelijkspel. Kies een andere speler.',
  none: (name) => `Jij en ${name} hebben op deze server nog niet dezelfde puzzel gespeeld.`,
  noneInGame: (name, game) =>
    `Jij en ${name} hebben op deze server nog niet dezelfde puzzel van ${game} gespeeld.`,
};
