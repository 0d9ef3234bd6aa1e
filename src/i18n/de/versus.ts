import type { Translation } from '../en/messages.ts';
import { capitalised, count } from './grammar.ts';

export const versus: Translation['versus'] = {
  command: 'Vergleiche deine Tagesergebnisse mit denen einer anderen Person',
  playerOption: 'Gegen wen',
  gameOption: 'Welches Tagesrätsel (Standard: alle, die ihr beide spielt)',
  title: 'Duell',
  shared: (puzzles) => count(puzzles, 'gemeinsames Rätsel', 'gemeinsame Rätsel'),
  wins: (wins) => count(wins, 'Sieg', 'Siege'),
  draws: (draws) => count(draws, 'Remis', 'Remis'),
  average: (unit) => capitalised(`${unit} im Schnitt`),
  pointsAverage: 'Punkte pro Spiel',
  yourself: 'Das wäre jeden Tag ein Remis. Wähl eine andere Person.',
  none: (name) => `Du und ${name} habt auf diesem Server noch kein gemeinsames Rätsel.`,
  noneInGame: (name, game) =>
    `Du und ${name} habt auf diesem Server in ${game} noch kein gemeinsames Rätsel.`,
};
