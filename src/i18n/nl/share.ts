import type { Translation } from '../en/messages.ts';

export const share: Translation['share'] = {
  command: 'Maak een afbeelding van een geplakt resultaat',
  resultOption:
    'Het resultaat. Anderen kunnen je opties lezen: laat dit leeg voor een privéformulier',
  menu: 'Als raster tekenen',
  formTitle: 'Deel een resultaat',
  formLabel: 'Plak je resultaat',
  notPlayed:
    'Een Wordhall-spel teken ik alleen zoals het gespeeld is, en dit spel is bij mij niet uitgespeeld.',
  notCounted: (puzzles, reason) => `Telt niet mee: ${puzzles}. ${reason}`,
  uncounted: {
    optedOut: 'Je laat je resultaten niet bijhouden. Met `/privacy` zet je dat weer aan.',
    untracked: 'Deze server houdt geen resultaten bij.',
    notCurrent: 'Een resultaat telt vanaf een dag voor de puzzel tot twee dagen erna.',
    ruledOut: 'Een moderator heeft het geschrapt, of jou van de ranglijsten uitgesloten.',
    weaker: 'Je hebt er al een vollediger resultaat voor. Deel de hele tekst om dat te verbeteren.',
  },
  onlyIn: (channel) => `Op deze server tellen alleen resultaten in ${channel}.`,
  ownOnly: 'Ik zit niet op deze server, dus dit telt alleen voor je eigen statistieken.',
  refusals: {
    'no-header':
      'Ik zie daar geen resultaat. Plak de hele tekst die het spel deelt, zoals `Wordle 1.501 4/6` met het raster.',
    quoted: 'Dat resultaat staat in een citaat, dus ik neem aan dat het van iemand anders is.',
    'in-passing':
      'Dat lijkt een opmerking over een score. Zet de score op een eigen regel, of voeg het raster toe.',
    'not-daily':
      'Dat spel komt uit het archief, de oefenmodus of de onbeperkte modus. Alleen dagelijkse spellen tellen.',
    'other-game':
      'Dat spel of die variant ken ik niet. Met de optie `game` van `/wordle leaderboard` vind je de spellen die ik wel ken.',
    'bad-score': 'Die score is in dat spel niet mogelijk.',
    'bad-date': 'Ik kan de datum van die puzzel niet lezen.',
    incomplete: 'Dat spel is nog niet af, of het raster of de tijd ontbreekt.',
    'grid-width': 'Een van de rijen heeft te veel of te weinig blokjes voor dat spel.',
    'grid-rows': 'Het aantal rijen klopt niet met de score.',
    'grid-ending':
      'Het raster klopt niet met de score: alleen de laatste rij van een gewonnen spel is helemaal goed.',
    'grid-score': 'Het raster klopt niet met de score, of is in dat spel niet mogelijk.',
  },
};
