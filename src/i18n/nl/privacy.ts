import type { Translation } from '../en/messages.ts';

export const privacy: Translation['privacy'] = {
  command: 'Bekijk, exporteer of wis je gegevens, of laat je resultaten niet meer bijhouden',
  title: 'Jouw gegevens',
  kept: (removalDays, roundDays) =>
    [
      'Ik bewaar je Discord-ID, naam en avatar-ID, je instellingen, je spellen en pogingen, en de resultaten die je plakt of deelt. Chatberichten bewaar ik nooit.',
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
    'Wil je al je spellen, resultaten, reeksen en instellingen wissen, op alle servers? Je resultaatkaarten verdwijnen ook. Dit kun je niet ongedaan maken.\n-# Een dagwoord waaraan je bent begonnen, onthoud ik tot die dag overal voorbij is, zodat het niet twee keer telt.',
  confirmButton: 'Ja, alles wissen',
  cancelButton: 'Annuleren',
  deleted:
    'Je gegevens zijn gewist. Moet ik je resultaten voortaan overslaan, ook bij een import? Kies dan in `/privacy` voor ‘Niet meer bijhouden’.',
  deletedOptedOut: 'Je gegevens zijn gewist. Ik onthoud wel dat je je hebt afgemeld.',
};
