import type { Translation } from '../en/messages.ts';
import { capitalised, count, people, words } from './grammar.ts';

export const leaderboard: Translation['leaderboard'] = {
  command: 'Die Rangliste dieses Servers für Tagesrätsel, Rennen oder Challenges',
  hangmanCommand: 'Die Rangliste dieses Servers im Galgenraten',
  gameOption: 'Welches Spiel, oder alle Tagesrätsel (Standard: das meistgespielte)',
  periodOption: 'Welcher Zeitraum (Standard: diese Woche)',
  sortOption: 'Wonach sortiert wird (Standard: die Wertung des Servers)',
  periods: {
    today: 'Heute',
    yesterday: 'Gestern',
    week: 'Diese Woche',
    'last-week': 'Letzte Woche',
    month: 'Dieser Monat',
    'last-month': 'Letzter Monat',
    year: 'Dieses Jahr',
    'last-year': 'Letztes Jahr',
    season: 'Saison',
    all: 'Gesamt',
  },
  sorts: {
    fair: 'Nach fairem Rating',
    points: 'Nach Punkten',
    average: 'Nach Schnitt',
    crowns: 'Nach Kronen',
    streak: 'Nach Serie',
  },
  sortButtons: {
    fair: 'Nach Rating',
    points: 'Nach Punkten',
    average: 'Nach Schnitt',
    crowns: 'Nach Kronen',
    streak: 'Nach Serie',
  },
  allGames: 'Alle Spiele',
  roundGames: { race: 'Rennen', challenge: 'Challenges' },
  headings: { rating: 'Rating', form: 'Form', average: 'Ø', points: 'Pkt.' },
  amounts: {
    rating: (rating) => `Rating ${rating}`,
    points: (amount) => count(amount, 'Punkt', 'Punkte'),
    average: (average) => `Schnitt ${average}`,
    crowns: (crowns) => count(crowns, 'Krone', 'Kronen'),
    streak: (days) => `Serie ${days}`,
  },
  moved: (places) => (places > 0 ? `${places} rauf` : `${-places} runter`),
  changed: 'geändert',
  notes: {
    fair: (games) =>
      `Rating: du gegen den Rest, 50 ist Mitte, min. ${count(games, 'Spiel', 'Spiele')}.`,
    placing: (most) => `Bis zu ${most} Punkte je nach Tagesplatz, allein 1.`,
    race: (most) => `Pro Wort bis zu ${most} Punkte nach Platz, allein keine.`,
    raceAverage: (amount) => `Krone: ein Wort gewonnen. Ø: min. ${words(amount)}.`,
    ties: 'Bei Gleichstand zählen Punkte, Schnitt, Kronen, dann weniger Spiele.',
    points: (most) => `Gelöst: 1 bis ${most} Punkte. Tagessieg: eine Krone.`,
    average: (unit, games) =>
      `Ø: ${capitalised(`${unit}, min. ${count(games, 'Spiel', 'Spiele')}.`)}`,
    loss: (score) => `Ungelöst zählt ${score}.`,
    pointsAverage: (games) => `Ø: Punkte pro Spiel, min. ${count(games, 'Spiel', 'Spiele')}.`,
    hangman: ({ letter, miss, survivingHost, solve }) =>
      `Treffer +${letter}, Fehler ${miss}, Wort ungelöst +${survivingHost}, Lösung +${solve}.`,
    hangmanAverage: (rounds) =>
      `Krone: ein Wort gelöst. Ø: min. ${count(rounds, 'Runde', 'Runden')}.`,
    changed: 'Ein Ergebnis wurde nachträglich geändert.',
  },
  noSeason:
    'Dieser Server hatte noch keine Saison. Admins können mit `/season start` eine beginnen.',
  empty: 'In diesem Zeitraum hat niemand gespielt.',
  unplaced: (name) => `Keine Spiele in diesem Zeitraum: ${name}.`,
  players: people,
  page: (page, pages) => `Seite ${page}/${pages}`,
  previousButton: 'Zurück',
  nextButton: 'Weiter',
  standingsButton: 'Rangliste',
};
