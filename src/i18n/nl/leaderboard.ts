import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

export const leaderboard: Translation['leaderboard'] = {
  command: 'Bekijk de ranglijst van de dagelijkse spellen op deze server',
  hangmanCommand: 'Bekijk de ranglijst van galgje op deze server',
  gameOption: 'Welk dagelijks spel, of allemaal (standaard het meest gespeelde)',
  periodOption: 'Welke periode (standaard deze week)',
  sortOption: 'Waarop je wilt sorteren (standaard op punten)',
  periods: {
    today: 'Vandaag',
    yesterday: 'Gisteren',
    week: 'Deze week',
    'last-week': 'Vorige week',
    month: 'Deze maand',
    'last-month': 'Vorige maand',
    all: 'Sinds het begin',
  },
  sorts: { points: 'Op punten', average: 'Op gemiddelde', crowns: 'Op kronen', streak: 'Op reeks' },
  // Longer labels would push the row of buttons onto a second line on a phone.
  sortButtons: {
    points: 'Op punten',
    average: 'Op gemiddelde',
    crowns: 'Op kronen',
    streak: 'Op reeks',
  },
  allGames: 'Alle spellen',
  headings: { form: 'Vorm', average: 'Gem.', points: 'Ptn' },
  amounts: {
    points: (points) => count(points, 'punt', 'punten'),
    average: (average) => `gem. ${average}`,
    crowns: (crowns) => count(crowns, 'kroon', 'kronen'),
    streak: (days) => `reeks ${days}`,
  },
  moved: (places) => (places > 0 ? `${places} omhoog` : `${-places} omlaag`),
  changed: 'gewijzigd',
  notes: {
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
  empty: 'In deze periode heeft niemand gespeeld.',
  unplaced: (name) => `Niet gespeeld in deze periode: ${name}.`,
  players: (players) => count(players, 'speler', 'spelers'),
  page: (page, pages) => `Pagina ${page} van ${pages}`,
  previousButton: 'Terug',
  nextButton: 'Verder',
  standingsButton: 'Stand',
};
