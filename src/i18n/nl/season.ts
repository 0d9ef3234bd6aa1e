import type { Translation } from '../en/messages.ts';
import { count, list, plural } from './grammar.ts';

export const season: Translation['season'] = {
  button: 'Seizoen',
  start: {
    command: 'Begin een seizoen, met een podium aan het eind',
    nameOption: 'Hoe het seizoen heet',
    endsOption: 'De laatste dag, als JJJJ-MM-DD',
    gameOption: 'Welk spel telt (standaard het meest gespeelde)',
    roleOption: 'Een rol voor de kampioen',
    repeatOption: 'Begin het volgende seizoen vanzelf',
    repeats: { month: 'Elke maand', quarter: 'Elk kwartaal' },
    ends: {
      week: 'Eind van deze week',
      month: 'Eind van deze maand',
      nextMonth: 'Eind van volgende maand',
      quarter: 'Eind van dit kwartaal',
      year: 'Eind van dit jaar',
    },
    noName: 'Een seizoen heeft een naam nodig met een letter of een cijfer erin.',
    noDate: (typed, example) =>
      `Ik kan "${typed}" niet als datum lezen. Geef de laatste dag als JJJJ-MM-DD, zoals \`${example}\`.`,
    past: (date) => `${date} is al voorbij. Een seizoen eindigt op zijn vroegst vandaag.`,
    tooLong: (days) => `Een seizoen duurt hoogstens ${count(days, 'dag', 'dagen')}.`,
    running: (name) => `**${name}** loopt nog. Met \`/season end\` beëindig je het.`,
    started: (name) => `🏁 **${name}** is begonnen. De resultaten van vandaag tellen mee.`,
  },
  role: {
    refused: (role, cause) => `Ik kan ${role} niet aan een kampioen geven. ${cause}`,
    causes: {
      gone: 'De rol is verwijderd.',
      everyone: 'Iedereen heeft die rol al.',
      managed: 'Discord of een app bepaalt wie die rol heeft.',
      permissions:
        'De rol geeft rechten, en die hoort niemand met een spel te winnen. Wis ze, of maak een rol zonder rechten.',
      overwrites:
        'De rol geeft rechten in een kanaal, en die hoort niemand met een spel te winnen. Wis ze, of maak een rol zonder rechten.',
      managerLacks: 'Daarvoor heb je zelf het recht Rollen beheren nodig.',
      aboveManager: 'De rol staat niet onder je hoogste rol, dus je kunt hem zelf ook niet geven.',
      botLacks:
        'Ik heb het recht Rollen beheren nodig. Geef het aan mijn rol in Serverinstellingen, Rollen.',
      aboveBot:
        'De rol staat niet onder mijn hoogste rol. Sleep de mijne erboven in Serverinstellingen, Rollen.',
      twoFactor:
        'Deze server eist daarvoor tweestapsverificatie, en de eigenaar van de bot heeft die niet.',
    },
    prize: (role) => `De kampioen krijgt ${role}.`,
  },
  show: {
    command: 'Bekijk de stand van het seizoen, de resterende dagen en eerdere winnaars',
    daysLeft: (days) => `Nog ${count(days, 'dag', 'dagen')}`,
    lastDay: 'Laatste dag',
    ended: 'Afgelopen',
    empty: 'Nog niemand staat in de stand',
    pastWinners: 'Eerdere winnaars',
    forgotten: 'Een vergeten spel',
    repeats: {
      month: 'Elke maand volgt een nieuw seizoen.',
      quarter: 'Elk kwartaal volgt een nieuw seizoen.',
    },
    podiumAt: (name, when) => `Het podium van **${name}** komt ${when}.`,
  },
  end: {
    command: 'Beëindig het seizoen eerder',
    none: 'Er loopt geen seizoen.',
    confirm: (name) =>
      `**${name}** nu beëindigen? Ik plaats meteen het podium, en er volgt geen seizoen. Vandaag is dan de laatste dag, dus een resultaat van vandaag dat later binnenkomt, verbetert het podium nog.\n**Schrappen** wist het seizoen, zonder podium of kampioen.`,
    nowButton: 'Nu beëindigen',
    lastButton: 'Uitspelen, dan stoppen',
    discardButton: 'Schrappen',
    ended: (name, channel) => `**${name}** is afgelopen. Het podium staat in ${channel}.`,
    endedEmpty: (name) =>
      `**${name}** is afgelopen. Niemand staat in de stand, dus er is geen podium.`,
    last: (name) => `**${name}** loopt tot de laatste dag, en daarna volgt geen seizoen.`,
    discarded: (name) => `Ik heb **${name}** geschrapt.`,
    over: 'Dat seizoen is al voorbij.',
  },
  won: (name, names, score) =>
    `🏆 ${list(names)} ${plural(names.length, 'wint', 'winnen')} **${name}** met ${score}.`,
  lead: (name, names, score) =>
    `📈 ${list(names)} ${plural(names.length, 'neemt', 'delen')} de leiding in **${name}** met ${score}.`,
  titles: {
    won: { week: 'Weektitels', month: 'Maandtitels', season: 'Seizoenstitels' },
    week: (weeks) => count(weeks, 'week', 'weken'),
    month: (months) => count(months, 'maand', 'maanden'),
  },
};
