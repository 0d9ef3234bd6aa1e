import type { Messages } from '../en/index.ts';

export const settings: Messages['settings'] = {
  playerTitle: 'Jouw instellingen',
  serverTitle: 'Serverinstellingen',
  howTo: (command) => `Iets wijzigen? Gebruik ${command} met de bijbehorende optie.`,
  saved: 'Opgeslagen.',
  language: 'Taal',
  timeZone: 'Tijdzone',
  colours: 'Kleuren',
  hard: 'Moeilijke modus',
  tracking: 'Geplakte resultaten',
  cards: 'Afbeelding bij elk resultaat',
  recap: 'Dagoverzicht',
  offensive: 'Kwetsende woorden toestaan',
  automatic: 'Automatisch',
  on: 'Aan',
  off: 'Uit',
  everywhere: 'Tellen mee in elk kanaal',
  onlyIn: (channel) => `Tellen mee in ${channel}`,
  recapAt: (channel, hour) => `In ${channel} om ${hour}.00 uur`,
  colourNames: { normal: 'Normaal', contrast: 'Hoog contrast', shapes: 'Hoog contrast met vormen' },
  withoutChat:
    'Ik kan de chat niet lezen, dus geplakte resultaten tellen alleen mee via `/wordle share`. Wie de bot host, kan de Message Content-intent aanzetten.',
  unknownTimeZone:
    'Die tijdzone ken ik niet. Typ de Engelse naam van je werelddeel of hoofdstad en kies uit de lijst, bijvoorbeeld `Europe/Amsterdam`.',
  recapNeedsChannel:
    'Het dagoverzicht heeft een kanaal nodig: voeg `recap-channel` toe. Er is niets gewijzigd.',
};

export const privacy: Messages['privacy'] = {
  title: 'Jouw gegevens',
  kept: (removalDays, roundDays) =>
    [
      'Ik bewaar je Discord-ID en naam, je instellingen, je spellen en pogingen, en de resultaten die je plakt of deelt. Chatberichten bewaar ik nooit.',
      `Oefenpotjes en rondes in een kanaal wis ik na ${roundDays} dagen. De gegevens van een server wis ik ${removalDays} dagen nadat ik daar ben verwijderd.`,
    ].join('\n\n'),
  policy: (url) => `Privacybeleid: ${url}`,
  tracked: 'Ik houd je resultaten bij voor ranglijsten en dagoverzichten.',
  optedOut:
    'Je hebt je afgemeld: op geen enkele server worden nog nieuwe resultaten van jou bijgehouden of geïmporteerd. Eerdere resultaten blijven staan tot je ze wist.',
  exportButton: 'Exporteren',
  optOutButton: 'Niet meer bijhouden',
  optInButton: 'Weer bijhouden',
  deleteButton: 'Alles wissen',
  exported: 'Dit is alles wat ik over je bewaar.',
  exportAlt: 'Je Wordhall-gegevens als JSON',
  confirm:
    'Wil je al je spellen, resultaten, reeksen en instellingen wissen, op alle servers? Dit kun je niet ongedaan maken.',
  confirmButton: 'Ja, alles wissen',
  cancelButton: 'Annuleren',
  deleted:
    'Je gegevens zijn gewist. Moet ik je resultaten voortaan overslaan, ook bij een import? Kies dan in `/privacy` voor ‘Niet meer bijhouden’.',
  deletedOptedOut: 'Je gegevens zijn gewist. Ik onthoud alleen dat je je hebt afgemeld.',
};
