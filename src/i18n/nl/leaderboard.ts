import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

export const leaderboard: Translation['leaderboard'] = {
  command: 'Bekijk de ranglijst van de dagelijkse spellen, races of uitdagingen op deze server',
  hangmanCommand: 'Bekijk de ranglijst van galgje op deze server',
  gameOption: 'Welk spel, of alle dagelijkse spellen (standaard het meest gespeelde)',
  periodOption: 'Welke periode (standaard deze week)',
  sortOption: 'Waarop je wilt sorteren (standaard de rangschikking van de server)',
  periods: {
    today: 'Vandaag',
    yesterday: 'Gisteren',
    week: 'Deze week',
    'last-week': 'Vorige week',
    month: 'Deze maand',
    'last-month': 'Vorige maand',
    year: 'Dit jaar',
    'last-year': 'Vorig jaar',
    season: 'Seizoen',
    all: 'Sinds het begin',
  },
  sorts: {
    fair: 'Op eerlijke rating',
    points: 'Op punten',
    average: 'Op gemiddelde',
    crowns: 'Op kronen',
    streak: 'Op reeks',
  },
  // Longer labels would push the row of buttons onto a second line on a phone.
  sortButtons: {
    fair: 'Op rating',
    points: 'Op punten',
    average: 'Op gemiddelde',
    crowns: 'Op kronen',
    streak: 'Op reeks',
  },
  allGames: 'Alle spellen',
  roundGames: { race: 'Races', challenge: 'Uitdagingen' },
  headings: { rating: 'Rating', form: 'Vorm', average: 'Gem.', points: 'Ptn' },
  amounts: {
    rating: (rating) => `rating ${rating}`,
    points: (points) => count(points, 'punt', 'punten'),
    average: (average) => `gem. ${average}`,
    crowns: (crowns) => count(crowns, 'kroon', 'kronen'),
    streak: (days) => `reeks ${days}`,
  },
  moved: (places) => (places > 0 ? `${places} omhoog` : `${-places} omlaag`),
  changed: 'gewijzigd',
  notes: {
    fair: (games) =>
      `Rating: jij tegen de rest, 50 is gelijk, vanaf ${count(games, 'spel', 'spellen')}.`,
    placing: (most) => `Tot ${most} punten naar je plaats die dag, solo 1.`,
    race: (most) => `Per woord tot ${most} punten naar plaats, solo geen.`,
    raceAverage: (words) =>
      `Kroon: woord gewonnen. Gem.: vanaf ${count(words, 'woord', 'woorden')}.`,
    ties: 'Bij gelijke stand tellen meer punten, het betere gemiddelde, meer kronen en dan minder spellen.',
    points: (most) => `Opgelost: 1 tot ${most} punten. Beste van de dag: kroon.`,
    average: (unit, games) => `Gem.: ${unit}, vanaf ${count(games, 'spel', 'spellen')}.`,
    loss: (score) => `Verlies telt als ${score}.`,
    pointsAverage: (games) => `Gem.: punten per spel, vanaf ${count(games, 'spel', 'spellen')}.`,
    hangman: ({ letter, solve, miss, survivingHost }) =>
      `Letter +${letter}, misser ${miss}, ongeraden woord +${survivingHost}, oplossing +${solve}.`,
    hangmanAverage: (rounds) =>
      `Kroon: woord geraden. Gem.: vanaf ${count(rounds, 'ronde', 'rondes')}.`,
    changed: 'Een score is na het plaatsen gewijzigd.',
  },
  noSeason:
    'Deze server heeft nog geen seizoen gehad. Een beheerder begint er een met `/season start`.',
  empty: 'In deze periode heeft niemand gespeeld.',
  unplaced: (name) => `Niet gespeeld in deze periode: ${name}.`,
  players: (players) => count(players, 'speler', 'spelers'),
  page: (page, pages) => `Pagina ${page} van ${pages}`,
  previousButton: 'Terug',
  nextButton: 'Verder',
  standingsButton: 'Stand',
};
