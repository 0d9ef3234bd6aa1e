import type { Translation } from '../en/messages.ts';

export const stats: Translation['stats'] = {
  command: 'Bekijk de statistieken van een speler',
  playerOption: 'Van wie je de statistieken wilt zien (standaard van jezelf)',
  gameOption: 'Welk dagelijks spel (standaard het meest gespeelde)',
  played: 'Gespeeld',
  winRate: 'Gewonnen',
  currentStreak: 'Huidige reeks',
  bestStreak: 'Langste reeks',
  average: 'Gemiddeld',
  best: 'Beste',
  lastWeeks: (weeks) => `Laatste ${weeks} weken`,
  recently: (played, won) => `${played} gespeeld, ${won} gewonnen`,
  none: (name) =>
    `Ik kan geen resultaten van ${name} laten zien. De teller gaat lopen met \`/wordle play\` of een geplakt resultaat.`,
  noneInGame: (name, game) => `Ik kan voor ${game} geen resultaten van ${name} laten zien.`,
};
