import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

const results = (amount: number): string => count(amount, 'resultaat', 'resultaten');

export const fileImport: Translation['fileImport'] = {
  command: 'Voeg resultaten toe uit de spreadsheet van je groep of uit een export',
  fileOption:
    'Een CSV-bestand of Excel-werkmap. Je ziet wat erin staat voordat er iets wordt bewaard',
  gameOption: 'Het spel van een spreadsheet. Uit een export wordt alleen dit spel genomen',
  undoCommand: 'Haal de resultaten van een geïmporteerd bestand weer weg',

  howTo:
    'Stuur `/results import` met een `file`: een van `/results export`, of een CSV-bestand of Excel-werkmap zoals deze.\n```\nDatum       Ann   Bob\n2026-01-30  4     X\n2026-01-31  3/6   5\n```\nPuzzelnummers mogen ook, in plaats van datums. Je ziet wat ik las voordat er iets wordt bewaard.',
  tooLarge: (most, megabytes) =>
    `Het bestand is te groot. Ik neem per keer hooguit ${results(most)} en ${megabytes} MB, uitgepakt. Splits het, bijvoorbeeld per jaar.`,
  gameOff: (game) => `${game} staat hier uit. Zet het eerst aan met \`/games\`.`,
  noTable:
    'Ik vond geen tabel in dit bestand. Die heeft een kolom met datums of puzzelnummers nodig, en per speler een kolom met de naam erboven.',
  noResults: 'Ik vond geen resultaten in dit bestand. Kijk of het over het gekozen spel gaat.',

  choose: 'Kies',
  whichGame:
    'Over welk spel gaat dit blad?\n-# Staat het niet in de lijst, stuur het bestand dan opnieuw met de optie `game`.',
  whichSheet: 'Deze werkmap heeft meerdere tabellen. Welke gaat over dit spel?',
  allSheets: 'Alle bladen',
  sheet: (name) => `Blad: ${name}`,
  whichDate: (cell) => `Deze datums zijn op meer dan één manier te lezen. Welke dag is ${cell}?`,
  whichYear: (cell) => `Deze datums hebben geen jaar. In welk jaar valt ${cell}?`,

  preview: '**Klopt dit?** Er is nog niets bewaard.',
  ofGame: (game, amount, days) => `**${game}**: ${results(amount)}, ${days}`,
  otherGames: (games) => count(games, 'ander spel', 'andere spellen'),
  unknown: 'wie?',
  leftOut: 'weggelaten',
  optedOut: (member) => `weggelaten: ${member} heeft zich afgemeld`,
  erased: (member) => `weggelaten: ${member} heeft de eigen gegevens gewist`,
  broughtBack: (member) => `${member}, die de eigen gegevens had gewist`,
  page: (first, last, all) => `Naam ${first} tot en met ${last} van ${all}`,
  unmatched: (names) => `Zonder lid laat ik ${count(names, 'naam', 'namen')} weg.`,
  erasedNote: 'Kies iemand die de eigen gegevens wiste alleen als die deze resultaten terug wil.',
  unreadable: (cells) => `Ik kan ${count(cells, 'cel', 'cellen')} niet lezen:`,
  causes: {
    date: 'geen datum',
    'no-puzzle': 'geen puzzel op die dag',
    score: 'geen score in dit spel',
    game: 'geen spel dat deze server bijhoudt',
    player: 'geen speler',
    conflict: 'wijkt af van een eerdere rij, en die blijft gelden',
  },
  skipped: 'Overgeslagen als totalen, notities of andere spellen:',
  names: 'Namen, met hun resultaten en hun lid:',
  whoIs: (name) => `Wie is ${name}?`,
  pickMember: 'Kies het lid',
  notAPlayer: 'Kies een persoon die lid is van deze server.',
  importButton: 'Importeren',
  leaveOutButton: 'Weglaten',
  moreButton: 'Meer namen',
  detailsButton: 'Details',
  details: 'In het bestand staan de namen, en de cellen die ik niet heb overgenomen.',
  detailsAlt: 'De namen, en de cellen die niet zijn overgenomen',
  previewGone: 'Dit voorbeeld is verlopen. Stuur het bestand opnieuw met `/results import`.',

  busy: 'Hier wordt al een import toegevoegd of ongedaan gemaakt. Probeer het daarna opnieuw.',
  nothingNew: 'Er is niets veranderd: dit bestand voegt niets toe aan wat al is geïmporteerd.',
  started: (amount) => `Ik importeer ${results(amount)}. Een bericht hier toont de voortgang.`,
  settling: (amount, percent) => `${results(amount)} importeren: ${percent}%`,
  done: (amount) => `${results(amount)} uit een bestand geïmporteerd.`,
  outranked: (amount) =>
    `Bij ${results(amount)} gaat voor wat de speler plaatste of een moderator besliste.`,
  abandoned: 'Een import is afgebroken en er is niets van bewaard. Stuur het bestand opnieuw.',

  undoButton: 'Ongedaan maken',
  importOf: (amount, moment) => `${results(amount)}, geïmporteerd op ${moment}`,
  confirmUndo: (what) =>
    `Deze import ongedaan maken?\n**${what}**\n-# Wat spelers zelf hebben geplaatst, blijft.`,
  confirmUndoButton: 'Import ongedaan maken',
  nothingToUndo: 'Er is geen import om ongedaan te maken.',
  undoStarted: (amount) => `Ik haal ${results(amount)} uit de klassementen.`,
  undoing: (amount, percent) => `Import van ${results(amount)} ongedaan maken: ${percent}%`,
  undone: (amount) => `De import van ${results(amount)} is ongedaan gemaakt.`,
};
