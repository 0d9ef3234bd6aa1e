import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

export const teach: Translation['teach'] = {
  menu: 'Dit spel bijhouden',
  thisPaste: 'In dit bericht lees ik:',
  others: (pastes) => `Ik vond nog ${count(pastes, 'bericht', 'berichten')} van dit spel:`,
  notRead: 'niet gelezen',
  lowerWins: 'De laagste score wint.',
  higherWins: 'De hoogste score wint.',
  puzzleBy: {
    number: 'Puzzels gaan op nummer.',
    date: 'Puzzels gaan op datum.',
    posting: 'Een uitslag telt voor de dag waarop die is geplaatst.',
  },
  newForm: (game) => `Opslaan voegt deze vorm van de deeltekst toe aan **${game}**.`,
  check: 'Verkeerde score? Kies hieronder de juiste.',
  places: {
    count: (emoji) => `het aantal ${emoji}`,
    place: (emoji) => `de plaats van de ${emoji}`,
    rows: (emoji) => `de rijen, tot en met die vol ${emoji}`,
    'mixed-rows': 'de rijen met gemengde kleuren',
    sum: 'de som van de getallen in het raster',
  },
  saveButton: 'Opslaan',
  otherGameButton: 'Ander spel',
  lowerButton: 'Laat laagste winnen',
  higherButton: 'Laat hoogste winnen',
  nameHint: 'Met de naam van een spel dat hier al meetelt, voeg je dit bericht aan dat spel toe.',
  saved: (game) => `✅ Deze server houdt nu **${game}** bij.`,
  mended: (game) => `✅ Ik lees nu ook deze vorm van **${game}**.`,
  counting: 'Ik tel nu de eerdere uitslagen.',
  noHistory:
    'Ik kan hier geen eerdere berichten lezen. Daarvoor zijn de machtiging Berichtgeschiedenis lezen en de Message Content-intent nodig.',
  points:
    'Punten gaan naar de plaats van die dag: tot 6 met vier spelers, en 1 als je alleen speelt.',
  findButton: 'Meer zoeken',
  untracked: 'Hier geplakt, maar niet bijgehouden. Een beheerder kan er een aantikken:',
  pastesOf: (game, pastes) => `${game}: ${count(pastes, 'bericht', 'berichten')}`,
  noneFound: (messages) =>
    `Ik vond geen nieuw spel in ${count(messages, 'recent bericht', 'recente berichten')}. Mis ik er een, gebruik dan **Apps > Dit spel bijhouden** op een uitslag.`,
  tracked: (game) =>
    `Dat lees ik al als **${game}**. Staat er geen ✅, dan zegt \`/wordle share\` de speler waarom.`,
  off: (game) => `**${game}** staat hier uit. Zet het aan in \`/games\`.`,
  onlyIn: (channel) => `Uitslagen tellen alleen in ${channel}. Gebruik dit op een uitslag daar.`,
  trackingOff: 'Bijhouden staat uit in deze server. Zet het eerst aan met `/setup`.',
  fromBot:
    'Dat is een bericht van een bot. Gebruik dit op een uitslag die een speler heeft geplakt.',
  pasteGone:
    'Dat bericht kan ik niet meer lezen. Gebruik **Apps > Dit spel bijhouden** op een ander.',
  draftGone: 'Dit voorbeeld is niet meer open. Gebruik **Apps > Dit spel bijhouden** opnieuw.',
  refusals: {
    'no-name':
      'Ik zie daar geen naam van een spel. Gebruik dit op een uitslag zoals het spel die deelt, niet op een citaat, een plaatje of alleen een link.',
    'no-score':
      'Ik zie daar geen score die ik zeker kan lezen. Probeer een gewonnen spel, zonder chat eromheen.',
    'not-current': 'Die puzzel was al oud toen hij werd geplakt. Probeer een nieuwere uitslag.',
    'not-daily': 'Dat is een archief- of oefenspel. Probeer een uitslag van de dagelijkse puzzel.',
    clash:
      'Ik kan dat bericht niet onderscheiden van een spel dat hier al meetelt, dus ik zou scores verkeerd lezen.',
  },
};
