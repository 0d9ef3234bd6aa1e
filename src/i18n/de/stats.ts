import type { Translation } from '../en/messages.ts';

export const stats: Translation['stats'] = {
  command: 'Zeig die Statistik einer Person als Bild',
  playerOption: 'Wessen Statistik (Standard: deine)',
  gameOption: 'Welches Tagesrätsel (Standard: das meistgespielte)',
  played: 'Gespielt',
  winRate: 'Gelöst',
  currentStreak: 'Aktuelle Serie',
  bestStreak: 'Beste Serie',
  average: 'Schnitt',
  best: 'Rekord',
  lastWeeks: (weeks) => `Letzte ${weeks} Wochen`,
  recently: (played, won) => `${played} gespielt, ${won} gelöst`,
  none: (name) =>
    `Ich habe keine Ergebnisse von ${name}. Mit \`/wordle play\` oder einem geposteten Ergebnis geht es los.`,
  noneInGame: (name, game) => `Ich habe für ${game} keine Ergebnisse von ${name}.`,
};
